#include "engine/player.hpp"

#include "engine/adviser.hpp"
#include "engine/classic.hpp"
#include "play/quick_hint.hpp"

namespace twenty48::engine {
namespace {

class QuickPlayer final : public Player {
public:
    void begin(const Board& board) override {
        advice_ = {.best = quickHint(board), .values = {}, .depth = 1};
        for (const Direction direction : allDirections) {
            if (const Slide slid = slide(board, direction); slid.moved) {
                advice_.values[indexOf(direction)] = quickValue(slid);
                ++advice_.nodes;
            }
        }
    }

    bool think() override { return true; }
    const Advice& advice() const override { return advice_; }

private:
    Advice advice_;
};

// The early network alone, on any board.
class CoachPlayer final : public Player {
public:
    CoachPlayer(const Network& network, int depth) : network_(network), search_({}, depth) {}

    void begin(const Board& board) override { search_.begin(network_, nullptr, board); }
    bool think() override { return search_.think(); }
    const Advice& advice() const override { return search_.advice(); }

private:
    const Network& network_;
    ExpertSearch search_;
};

// Each further move takes five to ten times as long. At these depths an open board can take minutes.
int deepestSearchOf(std::string_view player) {
    if (std::ranges::count(classic::formulas, player, &classic::Formula::name) > 0) {
        return classic::deepest;
    }
    if (player == "coach") {
        return 8;
    }
    return player == "expert" ? 12 : deepestSearch;
}

} // namespace

Advice Player::advise(const Board& board) {
    begin(board);
    while (!think()) {
    }
    return advice();
}

Result<Effort> parseEffort(std::string_view name) {
    constexpr std::array<std::string_view, 3> names{"fast", "normal", "deep"};
    for (const Effort effort : {Effort::Fast, Effort::Normal, Effort::Deep}) {
        if (name == names[static_cast<std::size_t>(effort)]) {
            return effort;
        }
    }
    return Error{"engine.effort", {{"name", name}}};
}

std::vector<std::string_view> playerNames() {
    std::vector<std::string_view> names{"quick"};
    for (const classic::Formula& formula : classic::formulas) {
        names.push_back(formula.name);
    }
    names.emplace_back("coach");
    names.emplace_back("expert");
    return names;
}

Result<std::unique_ptr<Player>> makePlayer(const Weights& weights, std::string_view name, Effort effort, int depth) {
    if (const int deepest = deepestSearchOf(name); depth < 0 || depth > deepest) {
        return Error{"engine.depth", {{"player", name}, {"deepest", deepest}, {"depth", depth}}};
    }
    if (name == "expert") {
        return std::unique_ptr<Player>(std::make_unique<Adviser>(weights, tuningOf(effort), depth));
    }
    if (name == "coach") {
        return std::unique_ptr<Player>(
            std::make_unique<CoachPlayer>(weights.network(Stage::Early), std::max(depth, 1)));
    }
    if (name == "quick") {
        return std::unique_ptr<Player>(std::make_unique<QuickPlayer>());
    }
    for (const classic::Formula& formula : classic::formulas) {
        if (formula.name == name) {
            return classic::makePlayer(formula, classic::depthFor(effort, depth));
        }
    }
    std::string choices;
    for (const std::string_view known : playerNames()) {
        choices += (choices.empty() ? "" : ", ") + std::string(known);
    }
    return Error{"engine.player", {{"name", name}, {"choices", choices}}};
}

std::optional<Direction> bestOf(const std::array<std::optional<double>, 4>& values) {
    std::optional<Direction> best;
    for (const Direction direction : allDirections) {
        const auto& value = values[indexOf(direction)];
        if (value && (!best || *value > *values[indexOf(*best)])) {
            best = direction;
        }
    }
    return best;
}

} // namespace twenty48::engine

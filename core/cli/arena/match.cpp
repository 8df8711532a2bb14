#include "cli/arena/match.hpp"

#include "formats/text.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

namespace twenty48::arena {
namespace {

class OwnPlayer final : public Contestant {
public:
    explicit OwnPlayer(std::unique_ptr<engine::Player> player) : player_(std::move(player)) {}

    Result<Direction> choose(const Board& board) override { return *player_->advise(board).best; }

private:
    std::unique_ptr<engine::Player> player_;
};

class Script final : public Contestant {
public:
    Script(std::unique_ptr<engine::ScriptedPlayer> player, std::function<Error(const Board&)> explain)
        : player_(std::move(player)), explain_(std::move(explain)) {}

    Result<Direction> choose(const Board& board) override {
        const auto advice = player_->advise(board);
        hasFailed_ = !advice;
        return advice ? Result<Direction>(*advice->best) : explain_(player_->failedOn());
    }

    bool isBroken() const override { return hasFailed_; }

private:
    std::unique_ptr<engine::ScriptedPlayer> player_;
    std::function<Error(const Board&)> explain_;
    bool hasFailed_ = false;
};

} // namespace

std::unique_ptr<Contestant> enter(std::unique_ptr<engine::ScriptedPlayer> player,
                                  std::function<Error(const Board&)> explain) {
    return std::make_unique<Script>(std::move(player), std::move(explain));
}

std::unique_ptr<Contestant> enter(std::unique_ptr<engine::Player> player) {
    return std::make_unique<OwnPlayer>(std::move(player));
}

Result<Direction> parseAnswer(std::string_view line) {
    const std::string text = decodeText(line);
    std::string word(trim(text));
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (const auto direction = parseDirection(word)) {
        return *direction;
    }
    return Error{"command.botAnswer", {{"answer", quote(trim(text))}}};
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return shown;
}

Result<Played> play(Contestant& contestant, const Match& match, Seed seed, const Clock& clock) {
    Played played{
        Game(seed, match.starts.empty() ? std::nullopt : std::optional(match.starts[seed % match.starts.size()]))};
    Game& game = played.game;
    game.noteAutoplay();
    contestant.newGame();
    while (!game.isOver() && (match.until == 0 || game.board().largest() < match.until)) {
        const std::uint64_t started = clock();
        const auto direction = contestant.choose(game.board());
        const std::uint64_t nanos = clock() - started;
        if (contestant.isBroken()) {
            return direction.error();
        }
        if (!direction || !game.move(*direction)) {
            played.forfeit =
                direction ? Error{"command.illegalMove", {{"move", nameOf(*direction)}}} : direction.error();
            break;
        }
        played.times.add(nanos);
    }
    return played;
}

GameResult wordedResult(const Played& played) {
    GameResult result = played.result();
    if (played.forfeit) {
        const Game& game = played.game;
        result.forfeit = printable(
            word({"command.forfeitAt",
                  {{"move", game.moves() + 1}, {"board", boardCode(game.board())}, {"cause", *played.forfeit}}}));
    }
    return result;
}

} // namespace twenty48::arena

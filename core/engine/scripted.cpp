#include "engine/scripted.hpp"

#include "engine/classic.hpp"
#include "engine/classic_judge.hpp"
#include "rules/slide.hpp"

#include <cmath>

namespace twenty48::engine {
namespace {

// The real tile for each packed one. They differ only where `pack` had to scale the board down.
using RealTiles = std::array<Exponent, largestPacked + 1>;

RealTiles realTilesOf(const Board& board) {
    RealTiles real{};
    const Bitboard packed = pack(board);
    for (int cell = 0; cell < cellCount; ++cell) {
        real[cellAt(packed, cell)] = board.cells[cell];
    }
    for (std::size_t tile = 1; tile < real.size(); ++tile) {
        real[tile] = std::max<Exponent>(real[tile], real[tile - 1] + 1);
    }
    return real;
}

// Calls the function as seldom as it can: most boards come up again, after another spawn or in the next move's search.
class Answers {
public:
    Answers(ScoreFunction score, int depth) : score_(std::move(score)), bits_(std::min(8 + (2 * depth), 18)) {}

    // False if what was known no longer holds.
    bool keepFor(const RealTiles& real) {
        const bool isSame = std::exchange(real_, real) == real;
        if (!isSame) {
            known_.assign(std::size_t{1} << bits_, {});
        }
        return isSame;
    }

    double of(Bitboard slid) {
        Known& known = known_[hashOf(slid) >> (64 - bits_)];
        if (known.board != slid && !failedOn_) {
            Board board;
            for (int cell = 0; cell < cellCount; ++cell) {
                board.cells[cell] = real_[cellAt(slid, cell)];
            }
            if (const double score = score_(board); std::isfinite(score)) {
                known = {slid, score};
            } else {
                failedOn_ = board;
            }
        }
        return known.score;
    }

    const std::optional<Board>& failedOn() const { return failedOn_; }

private:
    struct Known {
        Bitboard board = 0;
        double score = 0;
    };

    ScoreFunction score_;
    int bits_;
    RealTiles real_{};
    std::vector<Known> known_;
    std::optional<Board> failedOn_;
};

// The search counts in floats, whose seven digits would lose what matters of a large score. So that is counted from
// `zero`.
struct Scale {
    double zero = 0;
    double unit = 1;

    float shrink(double score) const {
        return static_cast<float>(std::clamp((score / unit) - (zero / unit), -1e35, 1e35));
    }
    double restore(float value) const { return zero + (value * unit); }
};

Scale scaleFor(double lowest, double highest) {
    constexpr double largestPlain = 1e5;
    const double size = std::max(-lowest, highest);
    return size <= largestPlain ? Scale{} : Scale{.zero = highest, .unit = std::ldexp(1, std::ilogb(size))};
}

struct ScaledAnswers {
    Answers* answers;
    Scale scale;

    float operator()(Bitboard slid) const { return scale.shrink(answers->of(slid)); }
};

class Scripted final : public ScriptedPlayer {
public:
    Scripted(ScoreFunction score, int depth)
        : depth_(depth), answers_(std::move(score), depth), search_({{&answers_, {}}}, classic::tableBitsFor(depth)) {}

    std::optional<Advice> advise(const Board& board) override {
        Advice advice{.best = {}, .values = {}, .depth = depth_};
        forEachMove(board, [&](std::size_t move, Bitboard slid) { advice.values[move] = answers_.of(slid); });
        if (!bestOf(advice.values)) {
            return Advice{};
        }
        const double highest = *std::ranges::max(advice.values);
        double lowest = highest;
        for (const auto& value : advice.values) {
            lowest = std::min(lowest, value.value_or(highest));
        }
        const Scale scale = search_.judge().formula.scale = scaleFor(lowest, highest);
        // Losing stays far below a function whose scores are negative.
        search_.judge().lost = scale.shrink(classic::worthOfLosing * std::max(1.0, -lowest));
        search_.forget();
        const std::uint64_t nodesBefore = search_.nodes();
        forEachMove(board, [&](std::size_t move, Bitboard slid) {
            constexpr std::uint64_t nodesInSlice = 20'000;
            search_.start(slid, depth_ - 1);
            while (!search_.run(search_.nodes() + nodesInSlice) && !answers_.failedOn()) {
            }
            advice.values[move] = depth_ == 1 ? answers_.of(slid) : scale.restore(search_.value());
        });
        advice.best = bestOf(advice.values);
        advice.nodes = search_.nodes() - nodesBefore;
        return answers_.failedOn() ? std::nullopt : std::optional(advice);
    }

    const Board& failedOn() const override { return *answers_.failedOn(); }

private:
    void forEachMove(const Board& board, auto visit) {
        for (const Direction direction : allDirections) {
            if (const Slide slid = slide(board, direction); slid.moved) {
                if (!answers_.keepFor(realTilesOf(slid.board))) {
                    search_.forget();
                }
                visit(indexOf(direction), pack(slid.board));
            }
        }
    }

    int depth_;
    Answers answers_;
    Expectimax<classic::Judge<ScaledAnswers>> search_;
};

} // namespace

Result<std::unique_ptr<ScriptedPlayer>> makeScriptedPlayer(ScoreFunction score, Effort effort, int depth) {
    if (depth < 0 || depth > classic::deepest) {
        return Error{"engine.depth", {{"player", "score"}, {"deepest", classic::deepest}, {"depth", depth}}};
    }
    return std::unique_ptr<ScriptedPlayer>(
        std::make_unique<Scripted>(std::move(score), classic::depthFor(effort, depth)));
}

} // namespace twenty48::engine

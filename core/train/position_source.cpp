#include "train/position_source.hpp"

#include "engine/rating.hpp"
#include "rules/spawn.hpp"

namespace twenty48::train {
namespace {

constexpr std::size_t longestGame = 15'000;
constexpr std::size_t movesInSecondChance = 60;
constexpr std::size_t movesForEachPosition = 30;

Board takeAny(std::vector<Board>& boards, Rng& rng) {
    std::swap(boards[rng.below(static_cast<int>(boards.size()))], boards.back());
    const Board taken = boards.back();
    boards.pop_back();
    return taken;
}

} // namespace

PositionSource::PositionSource(const engine::Weights& weights, Mover mover, bool hasSecondChances, Seed seed)
    : mover_(std::move(mover)), guide_(std::move(*Mover::make(weights, ratedPlayer, 0))),
      hasSecondChances_(hasSecondChances), rng_(seed) {}

Board PositionSource::next() {
    if (positions_.empty()) {
        const auto game = hasSecondChances_ ? mover_.play(lateBoard(), movesInSecondChance, rng_)
                                            : mover_.play(startingBoard(rng_), longestGame, rng_);
        positions_.resize(1 + std::min<std::size_t>(game.size() / movesForEachPosition, hasSecondChances_ ? 0 : 20));
        std::ranges::generate(positions_, [&] { return anyOf(game, rng_); });
    }
    return takeAny(positions_, rng_);
}

// Most come from the last 450 moves before a goal, where playouts are short.
Board PositionSource::lateBoard() {
    while (lateBoards_.empty()) {
        for (const Board& board : guide_.play(startingBoard(rng_), longestGame, rng_)) {
            const bool isNearGoal = board.tileSum() + 1000 > tileValue(milestoneOf(board));
            if (board.largest() >= firstGoal && board.largest() < 15 && rng_.below(isNearGoal ? 15 : 600) == 0) {
                lateBoards_.push_back(board);
            }
        }
    }
    return takeAny(lateBoards_, rng_);
}

} // namespace twenty48::train

#include "coach/endgames.hpp"

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

using End = FoundEndgame::End;

// A smaller one is over in a few moves, and so is any that was entered this late.
constexpr Exponent smallestTarget = 6;
constexpr std::size_t fewestMoves = 5;

std::uint32_t sumOfWalls(const Board& board, Exponent target) {
    std::uint32_t sum = 0;
    for (const Exponent tile : board.cells) {
        sum += tile >= target ? tileValue(tile) : 0;
    }
    return sum;
}

// Returns the position at which it is settled.
std::size_t follow(const Review& review, FoundEndgame& found) {
    const Replay& replay = review.replay();
    auto fate = endgame::Fate::GoesOn;
    for (found.last = found.first; found.last < replay.steps.size() && fate == endgame::Fate::GoesOn &&
                                   !found.placement.isCluttered(replay.boardAt(found.last));
         ++found.last) {
        const ReviewedMove& move = review.moves()[found.last];
        fate = found.placement.fateOf(replay.boardAt(found.last), move.played);
        // The ratings' noise would add up over the moves that are no faults.
        found.shareKept *= move.isFault() && move.before > 0 ? move.afterMove / move.before : 1;
    }
    const Exponent target = found.placement.endgame.target;
    const std::uint32_t walls = sumOfWalls(replay.boardAt(found.first), target);
    for (std::size_t position = found.last; position <= replay.steps.size(); ++position) {
        if (sumOfWalls(replay.boardAt(position), target) > walls) {
            found.end = fate == endgame::Fate::Made ? End::Made : End::MadeOutside;
            return position;
        }
    }
    found.end = canMove(replay.lastBoard()) ? End::Unfinished : End::Lost;
    return replay.steps.size();
}

} // namespace

std::vector<FoundEndgame> findEndgames(const Review& review) {
    std::vector<FoundEndgame> all;
    for (std::size_t position = 0; position < review.moves().size(); ++position) {
        const auto placement = endgame::findPlacement(review.replay().boardAt(position));
        if (!placement || placement->endgame.target < smallestTarget) {
            continue;
        }
        FoundEndgame found{.placement = *placement, .first = position};
        const std::size_t settled = follow(review, found);
        if (found.last - found.first >= fewestMoves) {
            all.push_back(found);
            position = settled - 1;
        }
    }
    return all;
}

} // namespace twenty48

#include "coach/faults/finders.hpp"

#include <bit>
#include <cstdlib>

namespace twenty48::faults {
namespace {

// A tile belongs beside its half, and the largest beside the next in size, whatever that is.
Exponent followerOf(const Board& board, Exponent tile) {
    return tile == board.largest() ? nextBelow(board, tile) : tile - 1;
}

bool endsApart(const TracedMove& move, CellSet tiles, Exponent tile, Exponent follower) {
    return (move.destinationsOf(tiles) & move.slid.mergedCells) == 0 && sideBySide(move.after, tile, follower) == 0;
}

// In steps along rows and columns, for exactly two cells.
int distanceBetween(CellSet pair) {
    const int one = std::countr_zero(pair);
    const int other = cellCount - 1 - std::countl_zero(pair);
    return std::abs((one % boardSide) - (other % boardSide)) + (other / boardSide) - (one / boardSide);
}

// Those that were buried before the move too, or those that were not.
CellSet buriedBy(const TracedMove& move, bool wasBuried) {
    const CellSet earlier = move.destinationsOf(buriedCells(move.before));
    return buriedCells(move.after) & (wasBuried ? earlier : ~earlier);
}

Fault burial(const TracedMove& move, const TracedMove& best, ReasonKind kind) {
    if (buriedCount(move.after) <= buriedCount(best.after)) {
        return std::nullopt;
    }
    const CellSet own = buriedBy(move, kind == LeavesBuried);
    // To bury a tile is also to leave it buried.
    const CellSet bests = kind == LeavesBuried ? buriedCells(best.after) : buriedBy(best, false);
    for (Exponent tile = 1; tile < move.after.largest(); ++tile) {
        if (const CellSet cells = own & cellsOf(move.after, tile);
            cells != 0 && (bests & cellsOf(best.after, tile)) == 0) {
            return move.aboutAfter(cells, kind, tile);
        }
    }
    return std::nullopt;
}

bool hasWedgeLike(const Board& board, const Wedge& wedge) {
    Board alike;
    std::ranges::transform(board.cells, alike.cells.begin(), [&](Exponent tile) {
        return tile == wedge.inside || tile == wedge.smallerWall || tile == wedge.largerWall ? tile : Exponent{0};
    });
    return !wedge.hasLargerWallsThan(worstWedge(alike, allCells));
}

Fault wedgeIn(CellSet area, const TracedMove& move, const TracedMove& best, Exponent smallest) {
    const Wedge wedge = worstWedge(move.after, area);
    if (wedge.smallerWall < smallest || !wedge.hasLargerWallsThan(worstWedge(best.after, area)) ||
        hasWedgeLike(best.after, wedge)) {
        return std::nullopt;
    }
    Reason reason = move.aboutAfter(wedge.cells, LeavesWedge, wedge.largerWall, tileValue(wedge.inside));
    reason.otherTile = tileValue(wedge.smallerWall);
    return reason;
}

} // namespace

Fault partsLargeTiles(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.before.largest(); tile > smallest; --tile) {
        const Exponent follower = followerOf(move.before, tile);
        const CellSet tiles = follower >= smallest ? sideBySide(move.before, tile, follower) : 0;
        if (tiles != 0 && endsApart(move, tiles, tile, follower) && !endsApart(best, tiles, tile, follower)) {
            return move.aboutBefore(tiles, PartsLargeTiles, tile, tileValue(follower));
        }
    }
    return std::nullopt;
}

Fault leavesApart(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.before.largest(); tile > smallest; --tile) {
        const Exponent follower = followerOf(move.before, tile);
        if (follower < smallest || sideBySide(move.before, tile, follower) != 0) {
            continue;
        }
        const CellSet tiles = best.originsOf(sideBySide(best.after, tile, follower));
        const bool mergesThem = move.made(tile + 1) != 0 || move.made(follower + 1) != 0;
        if (tiles != 0 && !mergesThem && sideBySide(move.after, tile, follower) == 0) {
            return move.aboutBefore(tiles, LeavesApart, tile, tileValue(follower));
        }
    }
    return std::nullopt;
}

Fault leavesTwinsApart(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.after.largest(); tile >= smallest; --tile) {
        const CellSet own = cellsOf(move.after, tile);
        const CellSet bests = cellsOf(best.after, tile);
        // The largest twins for which the two moves differ decide.
        if (std::popcount(own) == 2 && std::popcount(bests) == 2 && distanceBetween(own) != distanceBetween(bests)) {
            const bool stands = distanceBetween(own) > distanceBetween(bests) && !areInLine(move.after, tile);
            return stands ? Fault(move.aboutAfter(own, LeavesTwinsApart, tile)) : std::nullopt;
        }
    }
    return std::nullopt;
}

Fault buriesTile(const TracedMove& move, const TracedMove& best) {
    return burial(move, best, BuriesTile);
}

Fault leavesBuried(const TracedMove& move, const TracedMove& best) {
    return burial(move, best, LeavesBuried);
}

Fault leavesWedgeOnEdge(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    return wedgeIn(rimSet, move, best, smallest);
}

Fault leavesWedge(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    return wedgeIn(allCells, move, best, smallest);
}

} // namespace twenty48::faults

#include "coach/faults/finders.hpp"
#include "coach/threats.hpp"

#include <bit>

namespace twenty48::faults {
namespace {

// The largest tile after the move, unless the move has just made it or it is too small to matter.
CellSet largestAfter(const TracedMove& move) {
    const Exponent largest = move.before.largest();
    return largest >= largeTile && move.after.largest() == largest ? cellsOf(move.after, largest) : 0;
}

// Of the largest tiles, those in `among` after the move.
Fault aboutLargest(bool stands, const TracedMove& move, CellSet among, ReasonKind kind, std::uint32_t number = 0) {
    const CellSet cells = largestAfter(move) & among;
    return stands && cells != 0 ? Fault(move.aboutAfter(cells, kind, move.before.largest(), number)) : std::nullopt;
}

// Where the largest tiles went that were in a corner.
CellSet fromCorners(const TracedMove& move) {
    return move.destinationsOf(cellsOf(move.before, move.before.largest()) & cornerSet);
}

CellSet edgeThrough(CellSet corner, bool isRow) {
    const CellSet first = edgeSets[isRow ? 0 : 1];
    return (corner & first) != 0 ? first : edgeSets[isRow ? 2 : 3];
}

bool givesUpCorner(const TracedMove& move, const TracedMove& best) {
    return move.cornersKept() == 0 && best.cornersKept() != 0;
}

// Where such tiles stand that were on an edge, and now neither are nor have merged.
CellSet pulledInwards(const TracedMove& move, Exponent tile) {
    return move.destinationsOf(cellsOf(move.before, tile) & rimSet) & ~rimSet & ~move.slid.mergedCells;
}

} // namespace

Fault leavesCorner(const TracedMove& move, const TracedMove& best) {
    return aboutLargest(givesUpCorner(move, best) && !isLargestInCorner(move.after), move, fromCorners(move),
                        LeavesCorner);
}

Fault switchesCorner(const TracedMove& move, const TracedMove& best) {
    const CellSet moved = fromCorners(move);
    return aboutLargest(givesUpCorner(move, best) && (moved & cornerSet) != 0, move, moved, SwitchesCorner);
}

Fault missesCorner(const TracedMove& move, const TracedMove& best) {
    const bool bestBringsIt = (largestAfter(best) & cornerSet) != 0 && best.cornersKept() == 0;
    return aboutLargest(bestBringsIt && !isLargestInCorner(move.after), move, allCells, MissesCorner);
}

Fault risksCorner(const TracedMove& move, const TracedMove& best) {
    if (!isLargestInCorner(move.after) || !isLargestInCorner(best.after)) {
        return std::nullopt;
    }
    const std::uint32_t risk = percentRisk(move.after, Threat::ForcedFromCorner);
    return aboutLargest(risk > 0 && risk >= 2 * percentRisk(best.after, Threat::ForcedFromCorner), move, cornerSet,
                        RisksCorner, risk);
}

Fault shutsOutOfCorner(const TracedMove& move, const TracedMove& best) {
    const auto isShutOut = [](const Board& board) {
        return !isLargestInCorner(board) && percentRisk(board, Threat::ShutOutOfCorner) == 100;
    };
    return aboutLargest(isShutOut(move.after) && !isShutOut(best.after), move, allCells, ShutsOutOfCorner);
}

Fault missesLock(const TracedMove& move, const TracedMove& best) {
    const bool isRow = runsAlongHomeRow(best.after, Direction::Left);
    const CellSet home = largestAfter(move) & cornerSet;
    if (home == 0 || largestAfter(best) == 0 || lockedLine(best.after, isRow) == 0 ||
        lockedLine(move.before, isRow) != 0 || lockedLine(move.after, isRow) != 0) {
        return std::nullopt;
    }
    return move.aboutAfter(edgeThrough(home, isRow), isRow ? MissesRowLock : MissesColumnLock, move.before.largest());
}

Fault leavesGap(const TracedMove& move, const TracedMove& best) {
    const CellSet home = largestAfter(move);
    if (!std::has_single_bit(home) || (home & cornerSet) == 0 || home != largestAfter(best)) {
        return std::nullopt;
    }
    const bool isRow = runsAlongHomeRow(best.after, Direction::Left);
    const CellSet line = edgeThrough(home, isRow);
    if ((cellsOf(move.after, 0) & line) == 0 || (cellsOf(best.after, 0) & line) != 0) {
        return std::nullopt;
    }
    return move.aboutAfter(line, isRow ? LeavesGapInRow : LeavesGapInColumn, move.before.largest());
}

Fault leavesGapBeside(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    const auto besideGaps = [](const Board& board, Exponent tile) -> CellSet {
        return cellsOf(board, tile) & neighboursOf(cellsOf(board, 0));
    };
    // The largest tile with a gap beside it decides.
    for (Exponent tile = move.before.largest() + 1; tile >= smallest && besideGaps(best.after, tile) == 0; --tile) {
        if (const CellSet open = besideGaps(move.after, tile); open != 0) {
            return move.aboutAfter(open, LeavesGapBeside, tile);
        }
    }
    return std::nullopt;
}

Fault missesEdge(const TracedMove& move, const TracedMove& best) {
    const bool bestBringsIt = !isLargestOnEdge(best.before) && (largestAfter(best) & rimSet) != 0;
    return aboutLargest(bestBringsIt && !isLargestOnEdge(move.after), move, allCells, MissesEdge);
}

Fault leavesEdge(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.before.largest(); tile >= smallest; --tile) {
        if (const CellSet pulled = pulledInwards(move, tile); pulled != 0 && pulledInwards(best, tile) == 0) {
            return move.aboutAfter(pulled, LeavesEdge, tile);
        }
    }
    return std::nullopt;
}

} // namespace twenty48::faults

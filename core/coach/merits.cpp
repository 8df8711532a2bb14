#include "coach/merits.hpp"

#include <bit>

namespace twenty48 {
namespace {

bool keepsCorner(const TracedMove& move) {
    return move.cornersKept() != 0;
}

bool keepsEdge(const TracedMove& move) {
    const CellSet before = cellsOf(move.before, move.before.largest());
    const CellSet after = move.destinationsOf(before);
    return std::ranges::any_of(edgeSets, [&](CellSet edge) { return (before & edge) != 0 && (after & edge) != 0; });
}

} // namespace

TracedMoves traceMoves(const Board& board) {
    TracedMoves moves;
    for (const Direction direction : allDirections) {
        if (slide(board, direction).moved) {
            moves[indexOf(direction)].emplace(board, direction);
        }
    }
    return moves;
}

std::vector<Reason> meritsOf(const TracedMoves& moves, Direction direction) {
    using enum ReasonKind;
    const TracedMove& move = *moves[indexOf(direction)];
    const Board& after = move.after;
    const Exponent largest = after.largest();
    const bool isNewLargest = largest > move.before.largest();
    const auto another = [&](auto holds) {
        return std::ranges::any_of(moves,
                                   [&](const auto& other) { return other && &*other != &move && holds(*other); });
    };
    const auto keeps = [&](bool (*holds)(const TracedMove&)) {
        return largest >= largeTile && !isNewLargest && holds(move) &&
               another([&](const TracedMove& other) { return !holds(other); });
    };
    std::vector<Reason> merits;
    const auto addIf = [&](bool holds, CellSet cells, ReasonKind kind, Exponent tile = 0, std::uint32_t number = 0) {
        if (holds) {
            merits.push_back(move.aboutAfter(cells, kind, tile, number));
        }
    };
    const CellSet top = cellsOf(after, largest);
    const CellSet pair = sideBySide(after, move.newPair, move.newPair);
    const auto merges = static_cast<std::uint32_t>(std::popcount(move.slid.mergedCells));
    const bool isMergeFirst = move.merged > notableTile && move.merged >= move.newPair;
    const Exponent joined = move.newlyJoined();
    addIf(isNewLargest && largest >= winningExponent, top, MakesMilestone, largest);
    addIf(move.endsGame == 0 && another([](const TracedMove& other) { return other.endsGame > 0; }), 0, AvoidsRisk);
    addIf(largest >= largeTile && isLargestInCorner(after) && !isLargestInCorner(move.before), top & cornerSet,
          TakesCorner, largest);
    addIf(isMergeFirst, move.made(move.merged), Merges, move.merged);
    addIf(move.newPair >= notableTile, pair, LinesUpPair, move.newPair);
    addIf(keeps(keepsCorner), move.cornersKept(), KeepsCorner, largest);
    if (joined != 0) {
        merits.push_back(move.aboutAfter(sideBySide(after, joined, joined - 1), Joins, joined, tileValue(joined - 1)));
    }
    addIf(merges > 1, move.slid.mergedCells, MergesPairs, 0, merges);
    addIf(!another([&](const TracedMove& other) { return other.disorder <= move.disorder; }), 0, KeepsMostOrder);
    addIf(move.merged != 0 && !isMergeFirst, move.made(move.merged), Merges, move.merged);
    addIf(move.newPair != 0 && move.newPair < notableTile, pair, LinesUpPair, move.newPair);
    addIf(keeps(keepsEdge), top & rimSet, KeepsEdge, largest);
    addIf(true, 0, LeavesRoom, 0, static_cast<std::uint32_t>(after.emptyCount()));
    return merits;
}

} // namespace twenty48

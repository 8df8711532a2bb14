#include "review/reason.hpp"

#include "review/facts.hpp"

namespace twenty48 {
namespace {

using enum ReasonKind;
using AllFacts = std::array<std::optional<MoveFacts>, 4>;

// A move that costs less than this is as good as the best, and is told by its merits.
constexpr double negligibleCost = 0.06;
// Where a tile stands hardly matters below 32, nor what becomes of a pair below 8.
constexpr Exponent largeTile = 5;
constexpr Exponent notableTile = 3;

Reason about(ReasonKind kind, Exponent tile, std::uint32_t number = 0) {
    return {.kind = kind, .tile = tileValue(tile), .number = number};
}

std::uint32_t roomAfter(const MoveFacts& move) {
    return static_cast<std::uint32_t>(move.after.emptyCount());
}

std::optional<Reason> harmToLargest(const Board& board, const MoveFacts& move, const MoveFacts& best) {
    const Exponent largest = board.largest();
    if (largest < largeTile || move.after.largest() != largest) {
        return std::nullopt;
    }
    if (isLargestInCorner(board) && !isLargestInCorner(move.after) && isLargestInCorner(best.after)) {
        return about(LeavesCorner, largest);
    }
    if (isLargestOnEdge(board) && !isLargestOnEdge(move.after) && isLargestOnEdge(best.after)) {
        return about(LeavesEdge, largest);
    }
    if (move.forcesCorner > best.forcesCorner && isLargestInCorner(best.after)) {
        return about(RisksCorner, largest, move.forcesCorner);
    }
    if (move.parted >= largeTile && best.parted == 0) {
        return about(PartsLargeTiles, largest, tileValue(move.parted));
    }
    return std::nullopt;
}

Reason faultOf(const Board& board, const MoveFacts& move, const MoveFacts& best) {
    if (const auto harm = harmToLargest(board, move, best)) {
        return *harm;
    }
    if (move.splitPair >= notableTile && move.splitPair > best.splitPair) {
        return about(SplitsPair, move.splitPair);
    }
    if (best.merged > notableTile && best.merged > move.merged) {
        return about(MissesMerge, best.merged);
    }
    const bool hasLessRoom = roomAfter(move) < roomAfter(best);
    if (move.disorder > best.disorder && !(hasLessRoom && roomAfter(move) <= 2)) {
        return about(LeavesLessOrder, 0);
    }
    if (best.merged > move.merged && !hasLessRoom) {
        return about(MissesMerge, best.merged);
    }
    return about(hasLessRoom ? LeavesLessRoom : LeavesRoom, 0, roomAfter(move));
}

Reason meritOf(const Board& board, const MoveFacts& move, const AllFacts& all) {
    const auto another = [&](auto holds) {
        return std::ranges::any_of(all, [&](const auto& other) { return other && &*other != &move && holds(*other); });
    };
    const Exponent largest = move.after.largest();
    const bool isCornered = largest >= largeTile && isLargestInCorner(move.after);
    if (another([](const MoveFacts& other) { return other.endsGame > 0; })) {
        return about(AvoidsRisk, 0);
    }
    if (isCornered && !isLargestInCorner(board)) {
        return about(TakesCorner, largest);
    }
    if (move.merged > notableTile && move.merged >= move.newPair) {
        return about(Merges, move.merged);
    }
    if (move.newPair >= notableTile) {
        return about(LinesUpPair, move.newPair);
    }
    if (isCornered && largest == board.largest() &&
        another([](const MoveFacts& other) { return !isLargestInCorner(other.after); })) {
        return about(KeepsCorner, largest);
    }
    if (!another([&](const MoveFacts& other) { return other.disorder <= move.disorder; })) {
        return about(KeepsMostOrder, 0);
    }
    return move.merged != 0 ? about(Merges, move.merged) : about(LeavesRoom, 0, roomAfter(move));
}

} // namespace

std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating) {
    AllFacts all;
    int legalMoves = 0;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            all[indexOf(direction)] = factsOf(board, slid);
            ++legalMoves;
        }
    }
    const auto reasonFor = [&](Direction direction) {
        const auto& move = all[indexOf(direction)];
        if (!move) {
            return about(Blocked, 0);
        }
        if (move->merged == milestoneOf(board)) {
            return about(MakesMilestone, move->merged);
        }
        if (move->endsGame > 0) {
            return about(move->endsGame == 100 ? EndsGame : RisksGame, 0, move->endsGame);
        }
        if (legalMoves == 1) {
            return about(OnlyMove, 0);
        }
        const auto& best = all[indexOf(rating.best().value_or(direction))];
        return best && rating.costOf(direction) >= negligibleCost ? faultOf(board, *move, *best)
                                                                  : meritOf(board, *move, all);
    };
    std::array<Reason, 4> reasons;
    std::ranges::transform(allDirections, reasons.begin(), reasonFor);
    return reasons;
}

} // namespace twenty48

#include "coach/reason.hpp"

#include "coach/facts.hpp"

namespace twenty48 {
namespace {

using enum ReasonKind;
using AllFacts = std::array<std::optional<MoveFacts>, 4>;

// By ReasonKind.
constexpr std::array codes{
    "reason.blocked",         "reason.onlyMove",        "reason.makesMilestone", "reason.endsGame",
    "reason.risksGame",       "reason.risksCorner",     "reason.leavesCorner",   "reason.leavesEdge",
    "reason.partsLargeTiles", "reason.splitsPair",      "reason.buriesTile",     "reason.missesMerge",
    "reason.leavesLessRoom",  "reason.leavesLessOrder", "reason.mergesNothing",  "reason.playsOutWorse",
    "reason.avoidsRisk",      "reason.takesCorner",     "reason.merges",         "reason.linesUpPair",
    "reason.keepsCorner",     "reason.mergesPairs",     "reason.keepsEdge",      "reason.keepsMostOrder",
    "reason.leavesRoom",
};

// What becomes of a pair hardly matters below 8.
constexpr Exponent notableTile = 3;

// What is true of a move, the most telling first.
struct Truths {
    std::vector<Reason> reasons;

    void addIf(bool holds, ReasonKind kind, Exponent tile = 0, std::uint32_t number = 0) {
        if (holds) {
            reasons.push_back({.kind = kind, .tile = tileValue(tile), .number = number});
        }
    }
};

std::uint32_t roomAfter(const MoveFacts& move) {
    return static_cast<std::uint32_t>(move.after.emptyCount());
}

void addHarmToLargest(Truths& truths, const Board& board, const MoveFacts& move, const MoveFacts& best) {
    const Exponent largest = board.largest();
    if (largest < largeTile || move.after.largest() != largest) {
        return;
    }
    const bool bestIsCornered = isLargestInCorner(best.after);
    truths.addIf(isLargestInCorner(board) && !isLargestInCorner(move.after) && bestIsCornered, LeavesCorner, largest);
    truths.addIf(isLargestOnEdge(board) && !isLargestOnEdge(move.after) && isLargestOnEdge(best.after), LeavesEdge,
                 largest);
    truths.addIf(move.forcesCorner > best.forcesCorner && bestIsCornered, RisksCorner, largest, move.forcesCorner);
    truths.addIf(move.parted >= largeTile && best.parted == 0, PartsLargeTiles, largest, tileValue(move.parted));
}

void addFaults(Truths& truths, const Board& board, const MoveFacts& move, const MoveFacts& best) {
    const bool hasLessRoom = roomAfter(move) < roomAfter(best);
    const bool mergesLess = best.merged > move.merged;
    addHarmToLargest(truths, board, move, best);
    truths.addIf(move.splitPair >= notableTile && move.splitPair > best.splitPair, SplitsPair, move.splitPair);
    truths.addIf(buriedCount(move.after) > std::max(buriedCount(board), buriedCount(best.after)), BuriesTile);
    truths.addIf(mergesLess && best.merged > notableTile, MissesMerge, best.merged);
    truths.addIf(hasLessRoom && roomAfter(move) <= 2, LeavesLessRoom, 0, roomAfter(move));
    truths.addIf(move.disorder > best.disorder, LeavesLessOrder);
    truths.addIf(mergesLess && move.merged == 0, MergesNothing);
    truths.addIf(mergesLess, MissesMerge, best.merged);
    truths.addIf(hasLessRoom, LeavesLessRoom, 0, roomAfter(move));
    truths.addIf(move.splitPair > best.splitPair, SplitsPair, move.splitPair);
    truths.addIf(true, PlaysOutWorse);
}

void addMerits(Truths& truths, const Board& board, const MoveFacts& move, const AllFacts& all) {
    const auto another = [&](auto holds) {
        return std::ranges::any_of(all, [&](const auto& other) { return other && &*other != &move && holds(*other); });
    };
    const auto keeps = [&](bool (*holds)(const Board&)) {
        return move.after.largest() == board.largest() && holds(board) && holds(move.after) &&
               another([&](const MoveFacts& other) { return !holds(other.after); });
    };
    const Exponent largest = move.after.largest();
    const bool isLarge = largest >= largeTile;
    const std::uint32_t pairs = roomAfter(move) - static_cast<std::uint32_t>(board.emptyCount());
    truths.addIf(largest > board.largest() && largest >= winningExponent, MakesMilestone, largest);
    truths.addIf(move.endsGame == 0 && another([](const MoveFacts& other) { return other.endsGame > 0; }), AvoidsRisk);
    truths.addIf(isLarge && isLargestInCorner(move.after) && !isLargestInCorner(board), TakesCorner, largest);
    truths.addIf(move.merged > notableTile && move.merged >= move.newPair, Merges, move.merged);
    truths.addIf(move.newPair >= notableTile, LinesUpPair, move.newPair);
    truths.addIf(isLarge && keeps(isLargestInCorner), KeepsCorner, largest);
    truths.addIf(pairs > 1, MergesPairs, 0, pairs);
    truths.addIf(!another([&](const MoveFacts& other) { return other.disorder <= move.disorder; }), KeepsMostOrder);
    truths.addIf(move.merged != 0, Merges, move.merged);
    truths.addIf(move.newPair != 0, LinesUpPair, move.newPair);
    truths.addIf(isLarge && keeps(isLargestOnEdge), KeepsEdge, largest);
    truths.addIf(true, LeavesRoom, 0, roomAfter(move));
}

// What must be said, even if it is said of another move too.
std::optional<Reason> urgentReason(const std::optional<MoveFacts>& move, const AllFacts& all) {
    if (!move) {
        return Reason{.kind = Blocked};
    }
    Truths truths;
    truths.addIf(move->endsGame > 0, move->endsGame == 100 ? EndsGame : RisksGame, 0, move->endsGame);
    truths.addIf(std::ranges::count_if(all, [](const auto& each) { return each.has_value(); }) == 1, OnlyMove);
    return truths.reasons.empty() ? std::nullopt : std::optional(truths.reasons.front());
}

AllFacts allFactsOf(const Board& board) {
    AllFacts all;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            all[indexOf(direction)] = factsOf(board, slid);
        }
    }
    return all;
}

bool isProgress(const Reason& reason) {
    return reason.kind == MakesMilestone || reason.kind == Merges || reason.kind == MergesPairs ||
           reason.kind == LinesUpPair;
}

bool isSafety(const Reason& reason) {
    return reason.kind == AvoidsRisk || reason.kind == TakesCorner || reason.kind == KeepsCorner;
}

} // namespace

std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating) {
    const AllFacts all = allFactsOf(board);
    std::array<Reason, 4> reasons;
    const std::size_t best = indexOf(rating.best().value_or(Direction::Up));
    // The best move has the first pick, and the other good ones avoid repeating it.
    for (std::size_t turn = 0; turn < all.size(); ++turn) {
        const std::size_t index = (best + turn) % all.size();
        Truths truths;
        if (const auto urgent = urgentReason(all[index], all)) {
            reasons[index] = *urgent;
        } else if (isFault(gradeOf(rating, allDirections[index]))) {
            addFaults(truths, board, *all[index], all[best].value_or(*all[index]));
            reasons[index] = truths.reasons.front();
        } else {
            addMerits(truths, board, *all[index], all);
            const auto fresh = std::ranges::find_if(
                truths.reasons, [&](const Reason& reason) { return std::ranges::count(reasons, reason) == 0; });
            reasons[index] = fresh != truths.reasons.end() ? *fresh : truths.reasons.front();
        }
    }
    return reasons;
}

std::vector<Reason> reasonsToPlay(const Board& board, Direction direction) {
    const AllFacts all = allFactsOf(board);
    const auto& move = all[indexOf(direction)];
    const auto urgent = urgentReason(move, all);
    if (urgent && urgent->kind != RisksGame) {
        return {*urgent};
    }
    Truths merits;
    addMerits(merits, board, *move, all);
    const Reason first = merits.reasons.front();
    if (urgent) {
        return {first, *urgent};
    }
    const auto second = std::ranges::find_if(merits.reasons, isProgress(first) ? isSafety : isProgress);
    return second == merits.reasons.end() ? std::vector{first} : std::vector{first, *second};
}

std::optional<Spawn> fearedSpawn(const Board& board, Direction direction, const Reason& reason) {
    const Board after = slide(board, direction).board;
    for (const Exponent tile : {1, 2}) {
        for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
            Board spawned = after;
            spawned.cells[cell] = tile;
            if ((reason.kind == EndsGame || reason.kind == RisksGame) && after.cells[cell] == 0 && !canMove(spawned)) {
                return Spawn{cell, tile};
            }
        }
    }
    return std::nullopt;
}

Message messageOf(const Reason& reason) {
    return {codes[static_cast<std::size_t>(reason.kind)], {{"tile", reason.tile}, {"count", reason.number}}};
}

} // namespace twenty48

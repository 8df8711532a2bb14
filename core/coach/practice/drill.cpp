#include "coach/practice/drill.hpp"

#include "coach/facts.hpp"
#include "coach/practice/shapes.hpp"
#include "coach/reason.hpp"

namespace twenty48::practice {
namespace {

// A drill is not about tiles below 8, nor about a merge that makes one.
constexpr Exponent smallestPair = 3;

MoveFacts factsAfter(const Board& board, Direction direction) {
    return factsOf(board, slide(board, direction));
}

bool isLocked(const Board& board, bool alongRow) {
    return isRowLocked(alongRow ? board : transposed(board));
}

Message meritOf(const Drill& drill, const MoveFacts& best) {
    const std::uint32_t largest = tileValue(best.after.largest());
    switch (drill.theme) {
    case Theme::Corner:
        return messageOf({.kind = isLargestInCorner(drill.board) ? ReasonKind::KeepsCorner : ReasonKind::TakesCorner,
                          .tile = largest});
    case Theme::Merge:
        return messageOf({.kind = ReasonKind::Merges, .tile = tileValue(best.merged)});
    case Theme::Pair:
        return messageOf({.kind = ReasonKind::LinesUpPair, .tile = tileValue(best.newPair)});
    case Theme::Lock:
        return {runsAlongHomeRow(best.after, Direction::Left) ? "drill.locksRow" : "drill.locksColumn",
                {{"tile", largest}}};
    case Theme::Safety:
    case Theme::Order:
        break;
    }
    return messageOf({.kind = ReasonKind::AvoidsRisk});
}

// The coach always finds something to say. A count of empty cells would not match the board once the new tile is on it.
bool isTelling(const Reason& fault, const Board& board, const MoveFacts& best) {
    using enum ReasonKind;
    if (fault.kind == BuriesTile) {
        return buriedCount(best.after) <= buriedCount(board);
    }
    if (fault.kind == MissesMerge || fault.kind == SplitsPair) {
        return fault.tile >= tileValue(fault.kind == SplitsPair ? smallestPair : smallestPair + 1);
    }
    return fault.kind != PlaysOutWorse && fault.kind != LeavesLessOrder && fault.kind != LeavesLessRoom &&
           fault.kind != MergesNothing;
}

// What the coach says of a move that it grades as a fault.
Reason coachsFault(const Drill& drill, Direction direction) {
    Rating rating;
    rating.moves[indexOf(drill.best)] = {.chance = 1};
    return reasonsFor(drill.board, rating)[indexOf(direction)];
}

// That the move lacks the best one's merit.
std::optional<Message> missOf(const Drill& drill, const MoveFacts& move, const MoveFacts& best) {
    const std::uint32_t largest = tileValue(move.after.largest());
    const bool alongRow = runsAlongHomeRow(best.after, Direction::Left);
    if (drill.theme == Theme::Corner) {
        return Message{"drill.missesCorner", {{"tile", largest}}};
    }
    if (drill.theme == Theme::Lock && hasOneLargest(move.after) && isLargestInCorner(move.after)) {
        return Message{alongRow ? "drill.missesRow" : "drill.missesColumn", {{"tile", largest}}};
    }
    if (drill.theme == Theme::Pair && std::max(move.newPair, move.merged) < best.newPair) {
        return Message{"drill.missesPair", {{"tile", tileValue(best.newPair)}}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Theme> themeOf(const Board& board, Direction best) {
    const MoveFacts own = factsAfter(board, best);
    std::vector<MoveFacts> others;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved && direction != best) {
            others.push_back(factsOf(board, slid));
        }
    }
    const auto another = [&](auto holds) { return std::ranges::any_of(others, holds); };
    if (others.empty() || own.endsGame > 0) {
        return std::nullopt;
    }
    if (another([](const MoveFacts& other) { return other.endsGame > 0; })) {
        return Theme::Safety;
    }
    if (!hasOneLargest(board) || !hasOneLargest(own.after) || !isLargestInCorner(own.after)) {
        return std::nullopt;
    }
    if (!another([](const MoveFacts& other) { return isLargestInCorner(other.after); })) {
        return Theme::Corner;
    }
    if (own.merged > smallestPair && own.merged >= own.newPair) {
        return another([&](const MoveFacts& other) { return other.merged < own.merged; }) ? std::optional(Theme::Merge)
                                                                                          : std::nullopt;
    }
    const bool alongRow = runsAlongHomeRow(own.after, Direction::Left);
    if (isLargestInCorner(board) && isLocked(own.after, alongRow) && !isLocked(board, alongRow) &&
        !another([&](const MoveFacts& other) { return isLocked(other.after, alongRow); })) {
        return Theme::Lock;
    }
    return own.newPair >= smallestPair ? std::optional(Theme::Pair) : std::nullopt;
}

std::optional<Message> reasonFor(const Drill& drill, Direction direction) {
    const MoveFacts best = factsAfter(drill.board, drill.best);
    if (direction == drill.best) {
        return meritOf(drill, best);
    }
    const Reason fault = coachsFault(drill, direction);
    return isTelling(fault, drill.board, best) ? messageOf(fault)
                                               : missOf(drill, factsAfter(drill.board, direction), best);
}

std::uint16_t cellsFor(const Drill& drill, Direction direction) {
    return coachsFault(drill, direction).cellsAfter;
}

Theme themeFor(Habit habit) {
    switch (habit) {
    case Habit::RisksEnd:
        return Theme::Safety;
    case Habit::UnlockedRow:
        return Theme::Lock;
    case Habit::LeavesCorner:
        return Theme::Corner;
    case Habit::PassesMerge:
        return Theme::Merge;
    case Habit::BuriesTile:
    case Habit::BreaksOrder:
        break;
    }
    return Theme::Order;
}

bool isExplained(const Drill& drill) {
    const auto isLegal = [&](Direction direction) { return slide(drill.board, direction).moved; };
    return isLegal(drill.best) && themeOf(drill.board, drill.best) == drill.theme &&
           std::ranges::all_of(allDirections,
                               [&](Direction direction) { return !isLegal(direction) || reasonFor(drill, direction); });
}

} // namespace twenty48::practice

#include "coach/practice/drill.hpp"

#include "coach/faults/faults.hpp"
#include "coach/merits.hpp"
#include "coach/practice/shapes.hpp"

namespace twenty48::practice {
namespace {

using enum ReasonKind;

struct Explanation {
    Message message;
    CellSet cells = 0;
};

std::optional<Reason> firstOf(const std::vector<Reason>& reasons, std::initializer_list<ReasonKind> kinds) {
    const auto found = std::ranges::find_first_of(reasons, kinds, {}, &Reason::kind);
    return found == reasons.end() ? std::nullopt : std::optional(*found);
}

// What the theme has to say, of the best move's merits or of another's faults.
std::optional<Reason> onTheme(Theme theme, const std::vector<Reason>& reasons) {
    switch (theme) {
    case Theme::Corner:
        return firstOf(reasons, {KeepsCorner, TakesCorner, MissesCorner});
    case Theme::Merge:
        return firstOf(reasons, {Merges, SplitsPair, MissesMerge});
    case Theme::Pair:
        return firstOf(reasons, {LinesUpPair, MissesPair});
    case Theme::Lock:
        return firstOf(reasons, {MissesRowLock, MissesColumnLock});
    case Theme::Safety:
        return firstOf(reasons, {AvoidsRisk});
    case Theme::Order:
        break;
    }
    return firstOf(reasons, {Joins, PartsLargeTiles, LeavesApart, BuriesTile, LeavesBuried, LeavesWedge});
}

// The coach always finds something to say. What it says of room would not match the board once the new tile is on it.
bool isTelling(const Reason& fault) {
    return fault.kind != PlaysOutWorse && fault.kind != LeavesLessOrder && fault.kind != LeavesLessRoom &&
           fault.kind != LeavesNoPair;
}

// The game and the corner come before any theme.
std::optional<Reason> faultIn(Theme theme, const std::vector<Reason>& faults) {
    if (const auto grave = firstOf(faults, {EndsGame, RisksGame, LeavesCorner, SwitchesCorner, RisksCorner})) {
        return grave;
    }
    if (const auto own = onTheme(theme, faults)) {
        return own;
    }
    const auto other = std::ranges::find_if(faults, isTelling);
    return other == faults.end() ? std::nullopt : std::optional(*other);
}

std::optional<Explanation> explain(const Drill& drill, Direction direction) {
    const TracedMoves moves = traceMoves(drill.board);
    const auto& move = moves[indexOf(direction)];
    const auto& best = moves[indexOf(drill.best)];
    if (!move || !best) {
        return std::nullopt;
    }
    if (direction == drill.best && drill.theme == Theme::Lock) {
        const bool isRow = runsAlongHomeRow(best->after, Direction::Left);
        return Explanation{
            {isRow ? "drill.locksRow" : "drill.locksColumn", {{"tile", tileValue(best->after.largest())}}},
            lockedLine(best->after, isRow)};
    }
    const auto reason = direction == drill.best ? onTheme(drill.theme, meritsOf(moves, direction))
                                                : faultIn(drill.theme, faultsOf(*move, *best));
    return reason ? std::optional(Explanation{messageOf(*reason), reason->cellsAfter}) : std::nullopt;
}

} // namespace

std::optional<Theme> themeOf(const Board& board, Direction best) {
    const TracedMoves moves = traceMoves(board);
    const TracedMove& own = *moves[indexOf(best)];
    const auto another = [&](auto holds) {
        return std::ranges::any_of(moves, [&](const auto& other) { return other && &*other != &own && holds(*other); });
    };
    if (!another([](const TracedMove&) { return true; }) || own.endsGame > 0) {
        return std::nullopt;
    }
    if (another([](const TracedMove& other) { return other.endsGame > 0; })) {
        return Theme::Safety;
    }
    if (!hasOneLargest(board) || !hasOneLargest(own.after) || !isLargestInCorner(own.after)) {
        return std::nullopt;
    }
    if (!another([](const TracedMove& other) { return isLargestInCorner(other.after); })) {
        return Theme::Corner;
    }
    if (own.merged > notableTile && own.merged >= own.newPair) {
        return another([&](const TracedMove& other) { return other.merged < own.merged; }) ? std::optional(Theme::Merge)
                                                                                           : std::nullopt;
    }
    const bool isRow = runsAlongHomeRow(own.after, Direction::Left);
    if (isLargestInCorner(board) && lockedLine(own.after, isRow) != 0 && lockedLine(board, isRow) == 0 &&
        !another([&](const TracedMove& other) { return lockedLine(other.after, isRow) != 0; })) {
        return Theme::Lock;
    }
    if (own.newPair >= notableTile) {
        return Theme::Pair;
    }
    const Exponent joined = own.newlyJoined();
    const auto joinsToo = [&](const TracedMove& other) { return sideBySide(other.after, joined, joined - 1) != 0; };
    return joined != 0 && !another(joinsToo) ? std::optional(Theme::Order) : std::nullopt;
}

std::optional<Message> reasonFor(const Drill& drill, Direction direction) {
    const auto explanation = explain(drill, direction);
    return explanation ? std::optional(explanation->message) : std::nullopt;
}

std::uint16_t cellsFor(const Drill& drill, Direction direction) {
    return explain(drill, direction).value_or(Explanation{}).cells;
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

#include "coach/habit.hpp"

#include "coach/facts.hpp"

namespace twenty48 {

namespace {

bool shows(Habit habit, const Board& board, Direction played, const MoveFacts& own, const MoveFacts& better) {
    switch (habit) {
    case Habit::RisksEnd:
        return own.endsGame > better.endsGame;
    case Habit::UnlockedRow:
    case Habit::LeavesCorner:
        return board.largest() >= largeTile && isLargestInCorner(better.after) && !isLargestInCorner(own.after) &&
               runsAlongHomeRow(board, played) == (habit == Habit::UnlockedRow);
    case Habit::BuriesTile:
        return buriedCount(own.after) > std::max(buriedCount(board), buriedCount(better.after));
    case Habit::PassesMerge:
        return own.after.emptyCount() < better.after.emptyCount() || own.merged < better.merged;
    default:
        return own.disorder > better.disorder;
    }
}

} // namespace

std::optional<Habit> habitOf(const Board& board, Direction played, Direction best, std::optional<Habit> usual) {
    const MoveFacts own = factsOf(board, slide(board, played));
    const MoveFacts better = factsOf(board, slide(board, best));
    const auto isShown = [&](Habit habit) { return shows(habit, board, played, own, better); };
    if (usual && isShown(Habit::RisksEnd) && isShown(*usual)) {
        return usual;
    }
    for (std::size_t index = 0; index < habitNames.size(); ++index) {
        if (isShown(static_cast<Habit>(index))) {
            return static_cast<Habit>(index);
        }
    }
    return std::nullopt;
}

} // namespace twenty48

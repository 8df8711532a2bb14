#include "coach/habit.hpp"

#include "coach/facts.hpp"

namespace twenty48 {

std::optional<Habit> habitOf(const Board& board, Direction played, Direction best) {
    const MoveFacts own = factsOf(board, slide(board, played));
    const MoveFacts better = factsOf(board, slide(board, best));
    if (own.endsGame > better.endsGame) {
        return Habit::RisksEnd;
    }
    if (board.largest() >= largeTile && isLargestInCorner(better.after) && !isLargestInCorner(own.after)) {
        return runsAlongHomeRow(board, played) ? Habit::UnlockedRow : Habit::LeavesCorner;
    }
    if (const int buried = buriedCount(own.after); buried > buriedCount(board) && buried > buriedCount(better.after)) {
        return Habit::BuriesTile;
    }
    if (own.after.emptyCount() < better.after.emptyCount() || own.merged < better.merged) {
        return Habit::PassesMerge;
    }
    return own.disorder > better.disorder ? std::optional(Habit::BreaksOrder) : std::nullopt;
}

} // namespace twenty48

#include "coach/habit.hpp"

#include "coach/facts.hpp"

namespace twenty48 {
namespace {

constexpr int last = boardSide - 1;

// The home row is whichever of the largest tile's row and column holds more.
bool runsAlongHomeRow(const Board& board, Direction direction) {
    std::uint32_t inRow = 0;
    std::uint32_t inColumn = 0;
    for (const auto& [column, row] : {std::pair(0, 0), {last, 0}, {0, last}, {last, last}}) {
        for (int step = 0; step < boardSide && board.at(column, row) == board.largest(); ++step) {
            inRow += tileValue(board.at(step, row));
            inColumn += tileValue(board.at(column, step));
        }
    }
    return direction == Direction::Left || direction == Direction::Right ? inRow > inColumn : inColumn > inRow;
}

} // namespace

std::optional<Habit> habitOf(const Board& board, Direction played, Direction best) {
    const MoveFacts own = factsOf(board, slide(board, played));
    const MoveFacts better = factsOf(board, slide(board, best));
    if (own.endsGame > better.endsGame) {
        return Habit::RisksEnd;
    }
    if (board.largest() >= largeTile && isLargestInCorner(better.after) && !isLargestInCorner(own.after)) {
        return isLargestInCorner(board) && runsAlongHomeRow(board, played) ? Habit::UnlockedRow : Habit::LeavesCorner;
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

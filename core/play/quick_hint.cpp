#include "play/quick_hint.hpp"

namespace twenty48 {
namespace {

// Of ten new tiles, how many leave a move. Only the last empty cell can be fatal, so one cell tells.
std::uint32_t survivalsOf(Board slid) {
    Exponent& cell = *std::ranges::find(slid.cells, 0);
    cell = 1;
    const bool survivesTwo = canMove(slid);
    cell = 2;
    return (survivesTwo ? 9 : 0) + (canMove(slid) ? 1 : 0);
}

std::optional<Direction> highest(const Board& board, std::uint32_t valueOfSurvival) {
    std::optional<Direction> best;
    std::uint32_t bestValue = 0;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        const std::uint32_t value = slid.moved ? quickValue(slid) + (valueOfSurvival * survivalsOf(slid.board)) : 0;
        if (value > bestValue) {
            best = direction;
            bestValue = value;
        }
    }
    return best;
}

} // namespace

std::uint32_t quickValue(const Slide& slide) {
    constexpr std::uint32_t pointsForEmptyCell = 16;
    return slide.points + (pointsForEmptyCell * static_cast<std::uint32_t>(slide.board.emptyCount()));
}

std::optional<Direction> quickHint(const Board& board) {
    return highest(board, 0);
}

std::optional<Direction> standInHint(const Board& board) {
    return highest(board, 4 * tileValue(largestExponent));
}

} // namespace twenty48

#include "play/quick_hint.hpp"

namespace twenty48 {

std::uint32_t quickValue(const Slide& slide) {
    constexpr std::uint32_t pointsForEmptyCell = 16;
    return slide.points + (pointsForEmptyCell * static_cast<std::uint32_t>(slide.board.emptyCount()));
}

std::optional<Direction> quickHint(const Board& board) {
    std::optional<Direction> best;
    std::uint32_t bestValue = 0;
    for (const Direction direction : allDirections) {
        const Slide result = slide(board, direction);
        if (result.moved && quickValue(result) > bestValue) {
            best = direction;
            bestValue = quickValue(result);
        }
    }
    return best;
}

} // namespace twenty48

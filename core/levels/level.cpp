#include "levels/level.hpp"

#include "rules/slide.hpp"

namespace twenty48 {

Exponent goalOf(Level level, const Board& board) {
    const Exponent made = level == Level::Expert ? std::max(slide(board, Direction::Up).board.largest(),
                                                            slide(board, Direction::Left).board.largest())
                                                 : board.largest();
    return std::clamp(static_cast<Exponent>(made + 1), firstGoalOf(level), largestExponent);
}

} // namespace twenty48

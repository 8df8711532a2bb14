#include "rules/slide.hpp"

namespace twenty48 {
namespace {

// How to walk the board for a direction: each line starts at the side that tiles move towards.
struct Walk {
    int firstCell;
    int nextLine;
    int nextCell;
};

constexpr std::array<Walk, 4> walks{{{0, 1, 4}, {3, 4, -1}, {12, 1, -4}, {0, 4, 1}}};

} // namespace

Slide slide(const Board& board, Direction direction) {
    const Walk walk = walks[indexOf(direction)];
    Slide result;
    for (int line = 0; line < boardSide; ++line) {
        int cell = walk.firstCell + (line * walk.nextLine);
        int lastFilled = cell - walk.nextCell;
        Exponent mergeable = 0;
        for (int step = 0; step < boardSide; ++step, cell += walk.nextCell) {
            const Exponent tile = board.cells[cell];
            if (tile == 0) {
                result.destination[cell] = static_cast<std::uint8_t>(cell);
                continue;
            }
            if (tile == mergeable) {
                result.points += tileValue(++result.board.cells[lastFilled]);
                result.mergedCells |= static_cast<std::uint16_t>(1U << lastFilled);
                mergeable = 0;
            } else {
                lastFilled += walk.nextCell;
                result.board.cells[lastFilled] = tile;
                mergeable = tile;
            }
            result.destination[cell] = static_cast<std::uint8_t>(lastFilled);
        }
    }
    result.moved = result.board != board;
    return result;
}

bool canMove(const Board& board) {
    return std::ranges::any_of(allDirections, [&](Direction direction) { return slide(board, direction).moved; });
}

} // namespace twenty48

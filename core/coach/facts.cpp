#include "coach/facts.hpp"

#include "coach/patterns.hpp"
#include "coach/threats.hpp"

#include <bit>

namespace twenty48 {
namespace {

// For each row and column, the lesser of how far its tiles rise and how far they fall: 0 when they are in order.
std::uint32_t disorderOf(const Board& board) {
    std::uint32_t total = 0;
    for (int line = 0; line < 2 * boardSide; ++line) {
        std::uint32_t rises = 0;
        std::uint32_t falls = 0;
        std::uint32_t previous = 0;
        for (int step = 0; step < boardSide; ++step) {
            const std::uint32_t value =
                tileValue(line < boardSide ? board.at(step, line) : board.at(line - boardSide, step));
            if (value != 0 && previous != 0) {
                (value > previous ? rises : falls) += std::max(value, previous) - std::min(value, previous);
            }
            previous = value == 0 ? previous : value;
        }
        total += std::min(rises, falls);
    }
    return total;
}

} // namespace

MoveFacts factsOf(const Board& board, const Slide& slid) {
    MoveFacts facts{.after = slid.board};
    facts.endsGame = slid.board.emptyCount() == 1 ? percentRisk(slid.board, Threat::Ending) : 0;
    facts.disorder = disorderOf(slid.board);
    for (Exponent tile = 1; tile <= slid.board.largest(); ++tile) {
        const bool isNewPair = sideBySide(slid.board, tile, tile) != 0 && sideBySide(board, tile, tile) == 0;
        facts.merged = (cellsOf(slid.board, tile) & slid.mergedCells) != 0 ? tile : facts.merged;
        facts.newPair = isNewPair ? tile : facts.newPair;
    }
    return facts;
}

bool runsAlongHomeRow(const Board& board, Direction direction) {
    std::uint32_t inRow = 0;
    std::uint32_t inColumn = 0;
    for (const int corner : cornerCells) {
        for (int step = 0; step < boardSide && board.cells[corner] == board.largest(); ++step) {
            inRow += tileValue(board.at(step, corner / boardSide));
            inColumn += tileValue(board.at(corner % boardSide, step));
        }
    }
    return direction == Direction::Left || direction == Direction::Right ? inRow > inColumn : inColumn > inRow;
}

bool isLargestOnEdge(const Board& board) {
    return (cellsOf(board, board.largest()) & rimSet) != 0;
}

int buriedCount(const Board& board) {
    return std::popcount(buriedCells(board));
}

} // namespace twenty48

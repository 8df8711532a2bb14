#include "cli/board_text.hpp"

#include "report/words.hpp"

#include <cstdio>

namespace twenty48::cli {

void printBoard(const BoardReading& reading) {
    const Board& board = reading.board;
    for (int row = 0; row < boardSide; ++row) {
        for (int column = 0; column < boardSide; ++column) {
            const std::uint32_t tile = tileValue(board.at(column, row));
            std::printf("%7s", tile == 0 ? "." : std::to_string(tile).c_str());
        }
        std::puts("");
    }
    std::printf("\nThe input was %s.\n", word(describe(reading.form)).c_str());
}

} // namespace twenty48::cli

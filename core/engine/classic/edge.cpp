#include "engine/classic.hpp"

namespace twenty48::engine::classic {
namespace {

// A tie for the largest counts, and an empty line does not.
const auto largestIsAtEnd = [] {
    std::array<std::uint8_t, rowCount> lines{};
    for (Bitboard line = 1; line < rowCount; ++line) {
        lines[line] = std::max(cellAt(line, 0), cellAt(line, 3)) >= std::max(cellAt(line, 1), cellAt(line, 2)) ? 1 : 0;
    }
    return lines;
}();

} // namespace

int edge(Bitboard board) {
    const Bitboard columns = transpose(board);
    int lines = 0;
    for (int line = 0; line < boardSide; ++line) {
        lines += largestIsAtEnd[rowAt(board, line)] + largestIsAtEnd[rowAt(columns, line)];
    }
    return greedy(board) + (4 * lines);
}

} // namespace twenty48::engine::classic

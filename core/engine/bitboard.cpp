#include "engine/bitboard.hpp"

namespace twenty48::engine {
namespace {

Row mirror(Row row) {
    return static_cast<Row>((row >> 12) | ((row >> 4) & 0x00f0) | ((row << 4) & 0x0f00) | (row << 12));
}

Row slideLeft(Row row) {
    Bitboard slid = 0;
    int filled = 0;
    Exponent waiting = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const Exponent tile = cellAt(row, cell);
        if (tile == 0) {
            continue;
        }
        if (tile == waiting) {
            // Two of the largest tiles still merge and free a cell, though the sum has no name in four bits.
            slid += Bitboard{tile < largestPacked} << (4 * (filled - 1));
            waiting = 0;
        } else {
            slid |= Bitboard{tile} << (4 * filled++);
            waiting = tile;
        }
    }
    return static_cast<Row>(slid);
}

// Closing a gap lets the tiles on its two sides merge sooner than they really can. So take a gap that leaves
// another next to it if that is among the large tiles, and otherwise the one that play will reach last.
Exponent gapToClose(const Board& board) {
    constexpr Exponent smallestSpareGap = 10;
    constexpr Exponent smallestGap = 3;
    const auto isMissing = [&](int exponent) { return std::ranges::count(board.cells, exponent) == 0; };
    for (Exponent gap = board.largest(); gap >= smallestSpareGap; --gap) {
        if (isMissing(gap) && isMissing(gap - 1)) {
            return gap;
        }
    }
    const Exponent lowest = board.largest() > largestPacked ? smallestGap : smallestSpareGap;
    for (Exponent gap = board.largest(); gap >= lowest; --gap) {
        if (isMissing(gap)) {
            return gap;
        }
    }
    return 0;
}

} // namespace

RowSlides::RowSlides() : left(), right() {
    for (std::size_t index = 0; index < rowCount; ++index) {
        const auto row = static_cast<Row>(index);
        left[row] = slideLeft(row);
        right[mirror(row)] = mirror(left[row]);
    }
}

const RowSlides rowSlides;

Bitboard pack(const Board& board) {
    Board scaled = board;
    while (scaled.largest() >= largestPacked) {
        const Exponent gap = gapToClose(scaled);
        if (gap == 0) {
            break;
        }
        for (Exponent& tile : scaled.cells) {
            tile -= static_cast<Exponent>(tile > gap);
        }
    }
    Bitboard packed = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        packed |= Bitboard{std::min(scaled.cells[cell], largestPacked)} << (4 * cell);
    }
    return packed;
}

Board unpack(Bitboard board) {
    Board unpacked;
    for (int cell = 0; cell < cellCount; ++cell) {
        unpacked.cells[cell] = cellAt(board, cell);
    }
    return unpacked;
}

} // namespace twenty48::engine

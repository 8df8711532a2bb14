#include "rules/bitboard.hpp"

namespace twenty48 {
namespace {

Row mirror(Row row) {
    return static_cast<Row>((row >> 12) | ((row >> 4) & 0x00f0) | ((row << 4) & 0x0f00) | (row << 12));
}

Row slideLeft(Row row, RowSlides::Largest largest) {
    Bitboard slid = 0;
    int filled = 0;
    Exponent waiting = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const Exponent tile = cellAt(row, cell);
        if (tile == 0) {
            continue;
        }
        if (tile == waiting) {
            slid += Bitboard{tile < largestPacked} << (4 * (filled - 1));
            waiting = 0;
        } else {
            slid |= Bitboard{tile} << (4 * filled++);
            waiting = tile == largestPacked && largest == RowSlides::Largest::Stand ? 0 : tile;
        }
    }
    return static_cast<Row>(slid);
}

} // namespace

RowSlides::RowSlides(Largest largest) {
    for (std::size_t index = 0; index < rowCount; ++index) {
        const auto row = static_cast<Row>(index);
        left_[row] = slideLeft(row, largest);
        right_[mirror(row)] = mirror(left_[row]);
    }
}

} // namespace twenty48

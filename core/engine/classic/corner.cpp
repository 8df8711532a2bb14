#include "engine/classic.hpp"
#include "rules/corners.hpp"

namespace twenty48::engine::classic {
namespace {

// With a byte for each cell, adding 15 - limit carries into the fifth bit just where a tile is above the limit.
bool hasTileAbove(Bitboard board, Exponent limit) {
    constexpr Bitboard everyByte = 0x0101010101010101;
    constexpr Bitboard evenCells = everyByte * 0xf;
    const Bitboard headroom = everyByte * (largestPacked - limit);
    return ((((board & evenCells) + headroom) | (((board >> 4) & evenCells) + headroom)) & ~evenCells) != 0;
}

} // namespace

int corner(Bitboard board) {
    const Exponent bestCorner = largestInCorners([board](int cell) { return cellAt(board, cell); });
    return edge(board) + (bestCorner == 0 || hasTileAbove(board, bestCorner) ? 0 : 16);
}

} // namespace twenty48::engine::classic

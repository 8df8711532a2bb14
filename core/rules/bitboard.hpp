#pragma once

// A board for searches and solvers: four bits a cell, the top left cell lowest, slid a row at a time by table.

#include "rules/direction.hpp"
#include "rules/spawn.hpp"
#include "rules/spawn_odds.hpp"

#include <bit>

namespace twenty48 {

using Bitboard = std::uint64_t;
using Row = std::uint16_t;

inline constexpr std::size_t rowCount = std::size_t{1} << 16;
inline constexpr Exponent largestPacked = 15;

constexpr Exponent cellAt(Bitboard board, int cell) {
    return static_cast<Exponent>((board >> (4 * cell)) & 0xf);
}

constexpr Row rowAt(Bitboard board, int row) {
    return static_cast<Row>(board >> (16 * row));
}

constexpr Bitboard transpose(Bitboard board) {
    const Bitboard cells = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
    board ^= cells ^ (cells << 12);
    const Bitboard squares = (board ^ (board >> 24)) & 0x00000000ff00ff00;
    return board ^ squares ^ (squares << 24);
}

constexpr Board unpack(Bitboard board) {
    Board unpacked;
    for (int cell = 0; cell < cellCount; ++cell) {
        unpacked.cells[cell] = cellAt(board, cell);
    }
    return unpacked;
}

// Any tile that is larger than a bitboard can name is taken for the largest that it can.
constexpr Bitboard packUnscaled(const Board& board) {
    Bitboard packed = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        packed |= Bitboard{std::min(board.cells[cell], largestPacked)} << (4 * cell);
    }
    return packed;
}

inline constexpr int symmetryCount = 8;

// Where a cell goes in one of the board's turns and reflections. The first leaves it alone.
constexpr int turnCell(int cell, int symmetry) {
    const int column = (cell % boardSide) ^ ((symmetry & 1) * 3);
    const int row = (cell / boardSide) ^ (((symmetry >> 1) & 1) * 3);
    return symmetry < 4 ? (row * boardSide) + column : (column * boardSide) + row;
}

// The lowest bit of each empty cell, which is also a 2 in each of them.
constexpr Bitboard emptyCells(Bitboard board) {
    board |= board >> 2;
    board |= board >> 1;
    return ~board & 0x1111111111111111;
}

constexpr int emptyCount(Bitboard board) {
    return std::popcount(emptyCells(board));
}

constexpr int countOf(Bitboard board, int tile) {
    return emptyCount(board ^ (emptyCells(0) * static_cast<Bitboard>(tile)));
}

// As spawnTile.
constexpr Bitboard withSpawn(Bitboard slid, Rng& rng) {
    Bitboard cells = emptyCells(slid);
    const SpawnDraw draw = drawSpawn(rng, std::popcount(cells));
    for (int skipped = 0; skipped < draw.emptyIndex; ++skipped) {
        cells &= cells - 1;
    }
    return slid | ((cells & (0 - cells)) * draw.exponent);
}

// visit(spawned, exponent), for a 2 and then a 4 in each empty cell.
template <typename Visit> constexpr void forEachSpawn(Bitboard slid, Visit visit) {
    for (Bitboard cells = emptyCells(slid); cells != 0; cells &= cells - 1) {
        for (const Exponent exponent : {1, 2}) {
            visit(slid | ((cells & (0 - cells)) * exponent), exponent);
        }
    }
}

// As for a Board.
template <typename Number, typename Worth>
constexpr Number sumOverSpawns(Bitboard slid, SpawnOdds<Number> odds, Worth worthOf) {
    return sumOverCells(emptyCells(slid), odds,
                        [&](Bitboard two, Exponent exponent) { return worthOf(slid | (two * exponent)); });
}

template <typename Worth> constexpr float meanOverSpawns(Bitboard slid, Worth worthOf) {
    return sumOverSpawns(slid, spawnShares, worthOf) / static_cast<float>(emptyCount(slid));
}

class RowSlides {
public:
    // Two of the largest tiles either merge and free a cell, though the sum has no name in four bits, or stand as
    // walls.
    enum class Largest : std::uint8_t { Merge, Stand };

    explicit RowSlides(Largest largest);

    Bitboard left(Bitboard board) const { return slideRows(board, left_); }
    Bitboard right(Bitboard board) const { return slideRows(board, right_); }

    // The board after each direction, before the spawn. A blocked direction gives the board back.
    std::array<Bitboard, 4> slideAll(Bitboard board) const {
        const Bitboard columns = transpose(board);
        return {transpose(left(columns)), right(board), transpose(right(columns)), left(board)};
    }

private:
    using Table = std::array<Row, rowCount>;

    static Bitboard slideRows(Bitboard board, const Table& table) {
        return Bitboard{table[rowAt(board, 0)]} | (Bitboard{table[rowAt(board, 1)]} << 16) |
               (Bitboard{table[rowAt(board, 2)]} << 32) | (Bitboard{table[rowAt(board, 3)]} << 48);
    }

    Table left_{};
    Table right_{};
};

} // namespace twenty48

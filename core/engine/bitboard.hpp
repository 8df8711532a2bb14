#pragma once

// The search's board: four bits a cell, the top left cell lowest, slid a row at a time by table.

#include "rules/direction.hpp"
#include "rules/spawn.hpp"
#include "rules/spawn_odds.hpp"

#include <bit>

namespace twenty48::engine {

using Bitboard = std::uint64_t;
using Row = std::uint16_t;

inline constexpr std::size_t rowCount = std::size_t{1} << 16;
inline constexpr Exponent largestPacked = 15;

// Filled before main runs, since building them is quicker than downloading them.
struct RowSlides {
    RowSlides();

    std::array<Row, rowCount> left;
    std::array<Row, rowCount> right;
};

extern const RowSlides rowSlides;

// Exact up to 16384. A board with larger tiles is first scaled down, by halving every tile above a size that is
// missing: the tiles keep their order, and equal tiles stay equal.
Bitboard pack(const Board& board);

Board unpack(Bitboard board);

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

// Its high bits are the well mixed ones.
constexpr std::uint64_t hashOf(Bitboard board) {
    return (board ^ (board >> 29)) * 0x9e3779b97f4a7c15;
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

// As for a Board.
template <typename Number, typename Worth>
constexpr Number sumOverSpawns(Bitboard slid, SpawnOdds<Number> odds, Worth worthOf) {
    return sumOverCells(emptyCells(slid), odds,
                        [&](Bitboard two, Exponent exponent) { return worthOf(slid | (two * exponent)); });
}

template <typename Worth> constexpr float meanOverSpawns(Bitboard slid, Worth worthOf) {
    return sumOverSpawns(slid, spawnShares, worthOf) / static_cast<float>(emptyCount(slid));
}

inline Bitboard slideRows(Bitboard board, const std::array<Row, rowCount>& table) {
    return Bitboard{table[rowAt(board, 0)]} | (Bitboard{table[rowAt(board, 1)]} << 16) |
           (Bitboard{table[rowAt(board, 2)]} << 32) | (Bitboard{table[rowAt(board, 3)]} << 48);
}

// The board after each direction, before the spawn. A blocked direction gives the board back.
inline std::array<Bitboard, 4> slideAll(Bitboard board) {
    const Bitboard columns = transpose(board);
    return {transpose(slideRows(columns, rowSlides.left)), slideRows(board, rowSlides.right),
            transpose(slideRows(columns, rowSlides.right)), slideRows(board, rowSlides.left)};
}

// The boards that the legal moves lead to.
struct Moves {
    std::array<Bitboard, 4> boards;
    int count = 0;
};

inline Moves legalMoves(Bitboard board) {
    Moves moves{};
    for (const Bitboard slid : slideAll(board)) {
        moves.boards[moves.count] = slid;
        moves.count += static_cast<int>(slid != board);
    }
    return moves;
}

// The highest worthOf(slid) among the legal moves, or 0 when there is none.
template <typename Worth> auto bestOverMoves(Bitboard board, Worth worthOf) {
    decltype(worthOf(board)) best = 0;
    for (const Bitboard slid : slideAll(board)) {
        best = slid == board ? best : std::max(best, worthOf(slid));
    }
    return best;
}

// The odds that the spawn after a slide ends the game.
inline float riskOfEnding(Bitboard slid) {
    const auto ends = [](Bitboard spawned) { return legalMoves(spawned).count == 0 ? 1 : 0; };
    return std::has_single_bit(emptyCells(slid)) ? static_cast<float>(sumOverSpawns(slid, spawnTenths, ends)) / 10 : 0;
}

} // namespace twenty48::engine

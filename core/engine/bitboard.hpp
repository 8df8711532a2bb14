#pragma once

// The search's moves.

#include "rules/bitboard.hpp"

#include <optional>

namespace twenty48::engine {

// Filled before main runs, since building them is quicker than downloading them.
extern const RowSlides rowSlides;

// Once the tiles lack no more than this of a large tile's sum, play is about how they will merge.
inline constexpr std::uint32_t lastMerges = 128;

// Exact up to 16384. A board with larger tiles is first scaled down where it can be, by halving every tile above a size
// that is missing: the tiles keep their order, and equal tiles stay equal.
Bitboard pack(const Board& board);

// Its high bits are the well mixed ones.
constexpr std::uint64_t hashOf(Bitboard board) {
    return (board ^ (board >> 29)) * 0x9e3779b97f4a7c15;
}

inline std::array<Bitboard, 4> slideAll(Bitboard board) {
    return rowSlides.slideAll(board);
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

// Where a search begins: the board after each direction that the plain rules allow. All are made on one bitboard, so
// that their tiles are scaled alike.
using RootMoves = std::array<std::optional<Bitboard>, 4>;
RootMoves rootMoves(const Board& board, Bitboard packed);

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

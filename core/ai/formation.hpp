#pragma once

// The crowded end of a climb, as a puzzle that recurs at every scale. Six large tiles stay in the two upper rows as
// walls, and the ten other cells have to build a twin for the smallest wall.
//
// A puzzle board is always turned the same way, with five walls that nothing can merge with and a 512 as the sixth.

#include "ai/bitboard.hpp"

#include <span>

namespace twenty48::ai {

inline constexpr Exponent puzzleTarget = 9;
inline constexpr int wallCount = 6;

// One way for a formation's walls to stand.
struct Layout {
    Bitboard walls = 0;
    // All four bits of each wall's cell.
    Bitboard mask = 0;
    // The two free cells of the upper half.
    std::array<int, 2> sideCells{};
    int smallestWallCell = 0;

    explicit constexpr Layout(Bitboard wallTiles) : walls(wallTiles) {
        int sides = 0;
        for (int cell = 0; cell < cellCount / 2; ++cell) {
            if (cellAt(walls, cell) == 0) {
                sideCells[sides++] = cell;
            } else {
                mask |= Bitboard{0xf} << (4 * cell);
            }
            smallestWallCell = cellAt(walls, cell) == puzzleTarget ? cell : smallestWallCell;
        }
    }

    constexpr bool holds(Bitboard board) const { return (board & mask) == walls; }
};

// The second row's walls may slide along it, so a formation has several layouts.
using Formation = std::span<const Layout>;

inline constexpr std::array threeAndThree{Layout(0x09bc0def), Layout(0x9bc00def)};
inline constexpr std::array fourAndTwo{Layout(0x009bcdef), Layout(0x09b0cdef), Layout(0x9b00cdef)};
inline constexpr std::array<Formation, 2> formations{threeAndThree, fourAndTwo};

inline bool keepsWalls(Formation formation, Bitboard board) {
    return std::ranges::any_of(formation, [board](const Layout& layout) { return layout.holds(board); });
}

} // namespace twenty48::ai

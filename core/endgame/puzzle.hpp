#pragma once

// What the solver is asked. Large tiles stand as walls, and the free cells have to build one more large tile.

#include "rules/bitboard.hpp"

#include <functional>
#include <vector>

namespace twenty48::endgame {

// A tile that slides like any other, but never merges.
inline constexpr Exponent wall = largestPacked;

using Chance = std::uint16_t;
inline constexpr Chance certain = 65535;

// One way for the walls to stand. It may also fix an ordinary tile.
struct Layout {
    Bitboard tiles = 0;
    // Where not 0, the largest tile that a move may leave in a free cell, which is at least a 4.
    Bitboard caps = 0;
    // All four bits of each free cell in which a move may leave no tile.
    Bitboard keptEmpty = 0;

    // All four bits of each cell that is not free.
    constexpr Bitboard mask() const { return ~(emptyCells(tiles) * 0xf); }
    constexpr bool holds(Bitboard board) const { return (board & mask()) == tiles; }
    constexpr Exponent largestAt(int cell, Exponent largestFree) const {
        return cellAt(caps, cell) == 0 ? largestFree : std::min(cellAt(caps, cell), largestFree);
    }
    bool operator==(const Layout&) const = default;
};

struct Puzzle {
    // Play may pass between these, which all fix the same tiles. A move to any other board ends the puzzle.
    std::vector<Layout> layouts;
    Exponent largestFree = 0;
    // Only boards whose free tiles have a sum in this range are solved. The others count as lost.
    int firstSum = 0;
    int lastSum = 0;
    // So do boards with more unmerged twins than this, among the free tiles of 16 or more.
    int mostTwins = cellCount;
    // For one board's moves, the chances at the first sum are enough, and take little memory.
    bool keepsEverySum = true;
    // By indexOf(direction): whether a move that way is lost at once.
    std::array<bool, 4> isBarred{};
    // What a board is worth once its walls stand as in no layout.
    Chance worthOfBreaking = 0;
    // What any other ending is worth. Without this, it is a success if a free tile has outgrown largestFree.
    std::function<Chance(Bitboard slid)> worthOfEnding{};
};

// The lowest bit of each cell that holds a wall.
constexpr Bitboard wallCells(Bitboard board) {
    return emptyCells(~board);
}

inline bool hasWallsOfAny(const std::vector<Layout>& layouts, Bitboard board) {
    return std::ranges::any_of(layouts,
                               [board](const Layout& each) { return wallCells(each.tiles) == wallCells(board); });
}

// For walls that never merge.
const RowSlides& wallSlides();

// How many boards the solver has to go through. Counting takes a moment, however many they are.
double countBoards(const Puzzle& puzzle);

} // namespace twenty48::endgame

#pragma once

// How tiles stand to each other on one board. Each pattern is given as the cells that form it, or 0 if none do.

#include "rules/board.hpp"

namespace twenty48 {

// Bit n is cell n.
using CellSet = std::uint16_t;

inline constexpr CellSet allCells = 0xffff;
inline constexpr CellSet cornerSet = 0x9009;
inline constexpr std::array<CellSet, 4> edgeSets{0x000f, 0x8888, 0xf000, 0x1111};
inline constexpr CellSet rimSet = 0xf99f;

// With so many empty cells or fewer, a board is crowded.
inline constexpr int crowded = 4;

constexpr CellSet setOf(int cell) {
    return static_cast<CellSet>(1U << cell);
}

CellSet cellsOf(const Board& board, Exponent tile);
CellSet neighboursOf(CellSet cells);

// The next size down that is on the board, or 0.
Exponent nextBelow(const Board& board, Exponent tile);

// Tiles of one size that stand beside tiles of the other, and those too. The sizes may be equal.
CellSet sideBySide(const Board& board, Exponent one, Exponent other);

// Whether two such tiles share a row or column with no tile between them.
bool areInLine(const Board& board, Exponent tile);

// A path that could merge, link by link, into `top`: two equal tiles, and then each twice the last. It has at least
// `fewest` tiles.
CellSet chainTowards(const Board& board, Exponent top, int fewest);

// Tiles whose every neighbour is four times as large or more, with no empty cell beside them.
CellSet buriedCells(const Board& board);

// A tile between two larger ones, in a row or column.
struct Wedge {
    Exponent smallerWall = 0;
    Exponent largerWall = 0;
    Exponent inside = 0;
    CellSet cells = 0;

    bool hasLargerWallsThan(const Wedge& other) const;
};

// The one with the largest walls, of those that lie wholly in `area`.
Wedge worstWedge(const Board& board, CellSet area);

// The row or column of a largest tile in a corner, if it is full with no equal neighbours, and so cannot shift.
CellSet lockedLine(const Board& board, bool isRow);

} // namespace twenty48

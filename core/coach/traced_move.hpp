#pragma once

// A legal move, with the means to follow tiles through it and to speak of them.

#include "coach/facts.hpp"
#include "coach/patterns.hpp"
#include "coach/reason.hpp"

namespace twenty48 {

// What becomes of a pair hardly matters below 8.
inline constexpr Exponent notableTile = 3;

// Where on the board the tiles stood that its slide took to these cells. A merged tile came from two.
CellSet originsIn(const Board& board, const Slide& slid, CellSet cellsAfter);

struct TracedMove : MoveFacts {
    TracedMove(const Board& board, Direction direction);

    // Where tiles went, and where they came from.
    CellSet destinationsOf(CellSet cellsBefore) const;
    CellSet originsOf(CellSet cellsAfter) const { return originsIn(before, slid, cellsAfter); }

    // The tiles of this size that merges made.
    CellSet made(Exponent tile) const { return cellsOf(after, tile) & slid.mergedCells; }
    // The corners that hold the largest tile both before and after, or the tile that it merged into.
    CellSet cornersKept() const;
    // The largest tile that now stands beside its half, where none did, or 0. The half is a large tile too.
    Exponent newlyJoined() const;

    // A reason that speaks of the tiles in these cells.
    Reason aboutBefore(CellSet cells, ReasonKind kind, Exponent tile = 0, std::uint32_t number = 0) const;
    Reason aboutAfter(CellSet cells, ReasonKind kind, Exponent tile = 0, std::uint32_t number = 0) const;

    Board before;
    Slide slid;
};

} // namespace twenty48

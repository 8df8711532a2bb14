#pragma once

#include "endgame/solution.hpp"
#include "engine/expert/formation.hpp"
#include "train/self_play.hpp"

#include <memory>

namespace twenty48::train {

// The exact chance of solving one of the expert's puzzles from each board. Breaking a formation of six walls counts as
// a loss, and so does a board with more than two unmerged twins of 16 or more, which spares memory.
class PuzzleTable {
public:
    // A formation that leads to another has that one solved first, and a solution counts by what it leaves of the
    // best chance there. Boards whose free tiles sum to less than `leastSum` are left out, and have no chance.
    PuzzleTable(const engine::Formation& formation, const OnProgress& onProgress, int leastSum = 0);
    PuzzleTable(const PuzzleTable&) = delete;
    PuzzleTable& operator=(const PuzzleTable&) = delete;

    // For a board after a slide, walls included.
    float chance(Bitboard slid) const;

    const engine::Formation& formation() const { return formation_; }

private:
    endgame::Puzzle describe(int leastSum) const;
    Bitboard withPlainWalls(Bitboard board) const;
    endgame::Chance worthOfEnding(Bitboard slid) const;

    engine::Formation formation_;
    std::unique_ptr<const PuzzleTable> next_;
    endgame::Chance bestNext_;
    endgame::Solution solution_;
};

} // namespace twenty48::train

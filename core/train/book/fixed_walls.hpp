#pragma once

// A last puzzle, or a part of one, solved exactly with its six walls fixed in two rows of three.

#include "endgame/solution.hpp"
#include "engine/network/network.hpp"

namespace twenty48::train {

class FixedWalls {
public:
    using Worth = std::function<float(Bitboard slid)>;

    // It ends when a free tile outgrows largestFree. Boards have the real walls, here and below.
    FixedWalls(std::string_view wallsCode, Exponent largestFree, int lastSum, const Worth& worthOfEnding);

    // For a board after a slide, in any corner. Nothing for one that the puzzle leaves out.
    std::optional<float> chanceAfter(Bitboard slid) const;
    // The lower of a guess and this solution's risk. Walls that may move can only do better.
    float leastRisk(Bitboard slid, float guess) const { return std::min(guess, 1 - chanceAfter(slid).value_or(0)); }

private:
    Bitboard walls_;
    endgame::Solution solution_;
};

// The puzzle before 65536, which a network never wins by itself. That judges the last merges, and has to outlive this.
FixedWalls solveBefore65536(const engine::Network& network);

} // namespace twenty48::train

#pragma once

// The expert's endgame. The puzzle of formation.hpp is solved exactly when tuning, which takes gigabytes. What ships is
// a small model of the solution's moves: hashed patterns of cells, whose weights add up to a preference.

#include "ai/formation.hpp"

#include <optional>
#include <vector>

namespace twenty48::ai {

inline constexpr int endgameBits = 20;
inline constexpr std::size_t endgameWeightCount = std::size_t{1} << endgameBits;

using EndgameFeatures = std::array<std::uint32_t, 32>;

// `freeSum` is the sum of the tiles that are not walls.
void findEndgameFeatures(Bitboard slid, int freeSum, EndgameFeatures& found);

// A board in the puzzle's terms.
struct Puzzle {
    // In `formations`.
    std::size_t formation = 0;
    // As turnCell takes it.
    int symmetry = 0;
    Bitboard board = 0;
    int freeSum = 0;
    // The real size of the smallest wall.
    Exponent target = 0;
};

// Nothing unless the six largest tiles differ from each other and from the rest, and stand in a formation.
std::optional<Puzzle> findPuzzle(const Board& board);

// Nothing when every move breaks the formation.
std::optional<Direction> endgameMove(const Puzzle& puzzle, std::span<const std::int16_t> weights);

} // namespace twenty48::ai

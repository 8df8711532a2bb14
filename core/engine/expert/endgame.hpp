#pragma once

// The expert's endgames. The puzzles of formation.hpp are solved exactly when tuning, which takes gigabytes. What ships
// is a small model of each solution's moves: hashed patterns of cells, whose weights add up to a preference.

#include "engine/expert/formation.hpp"

#include <optional>

namespace twenty48::engine {

inline constexpr float endgameUnit = 256;
inline constexpr int endgameBits = 20;
inline constexpr std::size_t endgameWeightCount = std::size_t{1} << endgameBits;

// The weights for each of `formations`.
using Endgames = std::array<std::span<const std::int16_t>, formations.size()>;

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
};

// Nothing unless the five or six largest sizes stand in a formation, one tile of each. Only a puzzle that leads to
// another may hold the target's twin as well. A smallest wall above `topTarget` is played as if it were that large.
std::optional<Puzzle> findPuzzle(Bitboard board, Exponent topTarget = largestTarget);

// How far the endgame's preference for each move falls short of its favourite's, by indexOf(direction). Nothing for a
// move that leaves the formation, and for all where the endgame has no say.
using Reluctances = std::array<std::optional<float>, 4>;

Reluctances judgeEndgame(const Puzzle& puzzle, const Endgames& endgames);

} // namespace twenty48::engine

#pragma once

#include "rules/slide.hpp"

#include <optional>

namespace twenty48 {

// What the player `quick` thinks of a slide: its merges, and the room that it leaves.
std::uint32_t quickValue(const Slide& slide);

// The legal move with the highest quickValue, or nothing when the game is over.
std::optional<Direction> quickHint(const Board& board);

// For while the engine cannot answer: the quick hint, among the moves that are least likely to end the game.
std::optional<Direction> standInHint(const Board& board);

} // namespace twenty48

#pragma once

// Solvers write every large tile as `f`, and never merge two of them. Real tiles that all differ stand in for those
// here.

#include "formats/form.hpp"
#include "rules/result.hpp"

namespace twenty48 {

// The board as it is, unless it has that many `f` and nothing larger.
Result<BoardReading> readWalls(const Board& code, int fewest);

// A board code. Two 32768s can be a real board, so it takes three to be walls.
Result<BoardReading> readCode(std::string_view code);

// For a solver: the board, with stand-ins that are at least this tile.
Board withWallsFrom(const BoardReading& reading, std::uint32_t tile);

} // namespace twenty48

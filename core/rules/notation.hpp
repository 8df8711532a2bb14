#pragma once

#include "rules/board.hpp"
#include "rules/result.hpp"
#include "rules/rng.hpp"

#include <string>
#include <string_view>

namespace twenty48 {

// Sixteen characters, row by row: 0 is empty, 1 is a 2, b is 2048, h is 131072.
std::string boardCode(const Board& board);

// Reads a board code in either case.
Result<Board> parseBoardCode(std::string_view code);

// The same, for a code whose tiles need not be real ones.
Result<Board> parseCodeOfAnySum(std::string_view code);

// Refuses a board that no game can reach, because its tiles sum to 262144 or more.
Result<Board> checkTileSum(const Board& board);

// Reads a whole number from 0 to 4294967295.
Result<Seed> parseSeed(std::string_view text);

} // namespace twenty48

#pragma once

#include "rules/board.hpp"
#include "rules/result.hpp"

#include <string>

namespace twenty48 {

using TypedTiles = std::array<std::string, cellCount>;

// The board in the editor's sixteen fields, each a tile's value, 0 or blank. An error names the cell.
Result<Board> boardOfTypedTiles(const TypedTiles& tiles);

} // namespace twenty48

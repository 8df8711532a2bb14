#pragma once

// A board that a tool shows, with the slide that led to it. The shell hands it back to have each frame painted.

#include "coach/grade.hpp"
#include "paint/tile_values.hpp"

namespace twenty48::web {

struct ShownBoard {
    std::string board;
    TileValues tiles{};
    // Both are empty for a board that stands still.
    std::string from;
    std::string move;
    // A direction to mark, if any, and the grade that colours it.
    std::string arrow;
    std::string grade;
    // The tiles to light up. Bit n is cell n.
    std::uint16_t lights = 0;
};

ShownBoard standing(const Board& board);
// `to` may lack the new tile.
ShownBoard sliding(const Board& from, Direction move, const Board& to);
ShownBoard marked(ShownBoard shown, Direction arrow, Grade grade);
ShownBoard lit(ShownBoard shown, std::uint16_t cells);

} // namespace twenty48::web

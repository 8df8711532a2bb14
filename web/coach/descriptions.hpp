#pragma once

// The coach's findings as plain values for the shell. Directions and grades are their names.

#include "coach/review.hpp"
#include "message_value.hpp"
#include "paint/tile_values.hpp"

namespace twenty48::web {

// A blocked direction has no figure and no grade.
struct RatedMove {
    std::string direction;
    double chance = 0;
    bool exact = false;
    std::string figure;
    std::string grade;
    MessageValue reason = noMessage();
    // The tiles that it speaks of. Bit n is cell n.
    std::uint16_t lights = 0;
};

// Without a caption, there is no rating yet.
struct RatedBoard {
    MessageValue caption = noMessage();
    // Whether anything hangs on the move.
    bool matters = false;
    std::array<RatedMove, 4> moves;
};

// A position in a review, with the move played from it. The last one has no move, and an unjudged one no grade.
struct Position {
    std::string board;
    TileValues tiles{};
    bool over = false;
    RatedBoard rated;
    std::string grade;
    std::uint16_t lights = 0;
    MessageValues story = valuesOf({});
};

RatedBoard describeRating(const Board& board, const Rating& rating);
Position describePosition(const Review& review, std::size_t position);

} // namespace twenty48::web

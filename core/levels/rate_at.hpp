#pragma once

#include "engine/rating.hpp"
#include "levels/model.hpp"

namespace twenty48::levels {

// A board's rating for a player of this level, whose model it takes. The hint stays the expert's, and no move is rated
// above it. At Level::Expert it gives the expert's rating back, and does not read the model.
Rating rateAt(Level level, const Model& model, const Board& board, const Rating& expertRating);

} // namespace twenty48::levels

#pragma once

#include "review/rating.hpp"

namespace twenty48::rating {

// The same board gets the same rating on every machine, whatever was rated before.
Rating rate(const Board& board);

} // namespace twenty48::rating

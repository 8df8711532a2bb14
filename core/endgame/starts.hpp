#pragma once

#include "endgame/table.hpp"

namespace twenty48::endgame {

// A board that the best play reaches from a good beginning, with at least a third of the way still to go. The table has
// to be solved.
Board drawStart(const Table& table, Rng& rng);

} // namespace twenty48::endgame

#pragma once

// What a settled ledger says about the player.

#include "stats/ledger.hpp"

namespace twenty48::stats {

// Of every game, listed or not.
Totals sumUp(const Ledger& settled);

// The tiles whose counts say something: from the largest that every game made, to the smallest that none did.
std::vector<Exponent> tilesToShow(const Totals& totals);

} // namespace twenty48::stats

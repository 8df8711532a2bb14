#pragma once

// Playouts by a beginner. The hint recovers from nearly anything on an early board, so its own playouts would not tell
// two moves apart. This player knows the usual advice and no more.

#include "engine/classic.hpp"
#include "rules/rng.hpp"
#include "rules/slide.hpp"

namespace twenty48::train {

inline constexpr int beginnersHorizon = 50;

// How much more often one move survives than the others do.
struct Lead {
    // Over the closest of them, as a share of the playouts.
    double share = 1;
    // The least over all of them, in standard errors of the difference.
    double errors = 0;
};

// Plays on from each legal move. The beginner looks one move ahead by the formula, with ties broken at random, and
// survives by making beginnersHorizon more moves.
Lead leadOf(const engine::classic::Formula& formula, const Board& board, Direction direction, int playouts, Rng& rng);

} // namespace twenty48::train

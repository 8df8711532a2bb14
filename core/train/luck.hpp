#pragma once

#include "engine/player.hpp"
#include "engine/weights/weights.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

// How much better than the mean this new tile was, by the network at sight. It adds up to nothing, and taking it away
// leaves a tenth of the noise.
double luckOf(const engine::Network& network, const Board& before, const Board& after);

// Plays on after the first move: 1 if the goal is made and 0 if not, less the luck of every new tile on the way.
double outcomeLessLuck(const engine::Weights& weights, engine::Player& player, Board board, Direction first,
                       Exponent goal, Rng& rng);

} // namespace twenty48::train

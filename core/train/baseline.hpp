#pragma once

#include "train/playout.hpp"
#include "train/self_play.hpp"

namespace twenty48::train {

// The board on which a playout stops.
using Play = std::function<Board(const Playout&)>;

// The hint's own games, a step of the tiles' sum at a time. Each step starts from the survivors of the one before, so
// late steps are measured as well as early ones, and the crowded ones, where games are lost, get the most playouts.
struct Baseline {
    decltype(engine::ChanceModel::baselines) logits{};
    // The live boards at the start of each step that was reached.
    std::vector<std::vector<Board>> boards;
};

// `games` is how many cross a calm step.
Baseline measureBaseline(const Play& play, int games, Rng& rng, const OnProgress& onProgress);

} // namespace twenty48::train

#pragma once

// A level's neural network. Its layers are shared by the level's modelled players. Each player has an output of its
// own: the logit of its chance, given that the next tile does not end the game.

#include "engine/layers.hpp"
#include "engine/logistic.hpp"
#include "levels/features.hpp"

namespace twenty48::levels {

inline constexpr std::size_t playersInLevel = 6;

struct Network : engine::Layers<featureCount, 64> {
    struct Output {
        engine::NarrowUnits weights{};
        std::array<float, stepCount> baselines{};
    };

    std::array<Output, playersInLevel> outputs{};

    double chanceOf(std::size_t player, const Units& units, std::size_t step) const {
        return engine::logistic(outputs[player].baselines[step] + engine::dot(outputs[player].weights, units.narrow));
    }
};

} // namespace twenty48::levels

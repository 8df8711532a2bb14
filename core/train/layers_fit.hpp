#pragma once

// How the networks that are built on engine::Layers begin, and learn.

#include "engine/layers.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

template <typename Table> void randomise(Table& table, float reach, Rng& rng) {
    for (auto& entry : table) {
        if constexpr (std::is_same_v<decltype(entry), float&>) {
            entry = reach * static_cast<float>(rng.below(2001) - 1000) / 1000;
        } else {
            randomise(entry, reach, rng);
        }
    }
}

// How much shorter the steps of the upper layers are than those of the features.
struct Paces {
    float output = 1;
    float narrow = 1;
};

// Moves the upper layers along the gradient of an output that reads the narrow units, by `step` times that gradient. It
// gives what to add to the weights of each feature that is present.
template <typename Layers>
Layers::Wide stepUpperLayers(Layers& layers, engine::NarrowUnits& output, const typename Layers::Units& units,
                             float step, Paces paces = {}) {
    engine::NarrowUnits narrowSteps = output;
    for (std::size_t unit = 0; unit < narrowSteps.size(); ++unit) {
        narrowSteps[unit] *= units.narrow[unit] > 0 ? step : 0;
    }
    engine::addScaled(output, units.narrow, step * paces.output);

    typename Layers::Wide wideSteps{};
    for (const std::size_t unit : units.active()) {
        wideSteps[unit] = engine::dot(layers.ofWideUnit[unit], narrowSteps);
        engine::addScaled(layers.ofWideUnit[unit], narrowSteps, units.wide[unit] * paces.narrow);
    }
    engine::addScaled(layers.biases, narrowSteps, paces.narrow);
    return wideSteps;
}

} // namespace twenty48::train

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

// Moves every weight along the gradient of an output that reads the narrow units, by `step` times that gradient.
template <typename Layers>
void stepAlongGradient(Layers& layers, engine::NarrowUnits& output, std::span<const std::uint16_t> features,
                       const typename Layers::Units& units, float step) {
    engine::NarrowUnits narrowSteps = output;
    for (std::size_t unit = 0; unit < narrowSteps.size(); ++unit) {
        narrowSteps[unit] *= units.narrow[unit] > 0 ? step : 0;
    }
    engine::addScaled(output, units.narrow, step);

    typename Layers::Wide wideSteps{};
    for (const std::size_t unit : units.active()) {
        wideSteps[unit] = engine::dot(layers.ofWideUnit[unit], narrowSteps);
        engine::addScaled(layers.ofWideUnit[unit], narrowSteps, units.wide[unit]);
    }
    engine::addScaled(layers.biases, narrowSteps, 1);
    for (const std::uint16_t feature : features) {
        engine::addScaled(layers.ofFeature[feature], wideSteps, 1);
    }
}

} // namespace twenty48::train

#include "levels/network.hpp"

#include "engine/logistic.hpp"

namespace twenty48::levels {
namespace {

template <std::size_t size> std::array<float, size> rectified(std::array<float, size> units) {
    for (float& unit : units) {
        unit = unit > 0 ? unit : 0;
    }
    return units;
}

} // namespace

Network::Units Network::unitsOf(const Features& features) const {
    Wide wide{};
    for (std::size_t index = 0; index < features.count; ++index) {
        addScaled(wide, ofFeature[features.present[index]], 1);
    }
    Narrow narrow = biases;
    for (const std::size_t unit : ActiveUnits(wide)) {
        addScaled(narrow, ofWideUnit[unit], wide[unit]);
    }
    return {.wide = rectified(wide), .narrow = rectified(narrow)};
}

double Network::chanceOf(std::size_t player, const Units& units, std::size_t step) const {
    return engine::logistic(outputs[player].baselines[step] + dot(outputs[player].weights, units.narrow));
}

} // namespace twenty48::levels

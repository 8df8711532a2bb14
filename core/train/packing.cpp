#include "train/packing.hpp"

#include "engine/weights/weight_codec.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

std::string encodeAt(const std::vector<Trained>& weights, float unit, float coarseness) {
    constexpr float largest = 16384;
    std::vector<std::int16_t> rounded;
    rounded.reserve(weights.size());
    for (const auto& [weight, squares] : weights) {
        const float wanted = std::clamp(coarseness * inverseRoot<3>(squares), 1.0F, largest);
        const auto step = static_cast<float>(std::bit_floor(static_cast<unsigned>(wanted)));
        const float steps = std::clamp(weight * unit, -largest, largest) / step;
        // A zero is so much cheaper than the alternative that it deserves more than its half.
        rounded.push_back(static_cast<std::int16_t>(std::abs(steps) < 0.7F ? 0 : std::round(steps) * step));
    }
    return engine::encodeWeights(std::move(rounded));
}

} // namespace

std::string packWeights(const std::vector<Trained>& weights, float unit, std::size_t byteLimit) {
    float tooFine = 1;
    float fitting = 16384;
    for (int halving = 0; halving < 10; ++halving) {
        const float middle = std::sqrt(tooFine * fitting);
        (encodeAt(weights, unit, middle).size() <= byteLimit ? fitting : tooFine) = middle;
    }
    return encodeAt(weights, unit, fitting);
}

} // namespace twenty48::train

#pragma once

// A level's neural network. Two layers of rectified units read the features, and are shared by the level's modelled
// players. Each player has an output of its own: the logit of its chance, given that the next tile does not end the
// game.

#include "levels/features.hpp"

namespace twenty48::levels {

inline constexpr std::size_t playersInLevel = 6;

struct Network {
    using Wide = std::array<float, 64>;
    using Narrow = std::array<float, 32>;

    struct Units {
        Wide wide{};
        Narrow narrow{};
    };

    struct Output {
        Narrow weights{};
        std::array<float, stepCount> baselines{};
    };

    std::array<Wide, featureCount> ofFeature{};
    std::array<Narrow, std::tuple_size_v<Wide>> ofWideUnit{};
    Narrow biases{};
    std::array<Output, playersInLevel> outputs{};

    Units unitsOf(const Features& features) const;
    double chanceOf(std::size_t player, const Units& units, std::size_t step) const;
};

// The units above 0. Listing them first spares a branch for each that no processor can predict.
struct ActiveUnits {
    explicit ActiveUnits(const Network::Wide& units) {
        for (std::size_t unit = 0; unit < units.size(); ++unit) {
            indexes[count] = static_cast<std::uint8_t>(unit);
            count += units[unit] > 0 ? 1 : 0;
        }
    }

    const std::uint8_t* begin() const { return indexes.data(); }
    const std::uint8_t* end() const { return indexes.data() + count; }

    std::array<std::uint8_t, std::tuple_size_v<Network::Wide>> indexes{};
    std::size_t count = 0;
};

template <std::size_t size>
void addScaled(std::array<float, size>& sums, const std::array<float, size>& terms, float scale) {
    // Or GCC unrolls it before it can use vector instructions.
#pragma GCC unroll 4
    for (std::size_t index = 0; index < size; ++index) {
        sums[index] += scale * terms[index];
    }
}

// In a fixed order that suits vector instructions, so that it is the same with and without them.
inline float dot(const Network::Narrow& one, const Network::Narrow& other) {
    std::array<float, 8> sums{};
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
        sums[lane] = ((one[lane] * other[lane]) + (one[lane + 8] * other[lane + 8])) +
                     ((one[lane + 16] * other[lane + 16]) + (one[lane + 24] * other[lane + 24]));
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

} // namespace twenty48::levels

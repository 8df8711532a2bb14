#pragma once

// A neural network that gives the risk of a board that has just been slid: the share of the chance of the next goal
// that is lost on it, beside the best boards with that sum of tiles. A lost game has a risk of 1.
//
// Each feature adds a row of weights to the wide units. Those feed the narrow units, and they the risk's logit. All but
// that last step is in whole numbers, which are quick, and the same on every machine.

#include "engine/layers.hpp"
#include "engine/network/features.hpp"

#include <optional>
#include <string>
#include <vector>

namespace twenty48::engine {

struct Network {
    // The wide units come in blocks, each of which fits the processor's registers.
    static constexpr std::size_t blockWidth = 64;
    static constexpr std::size_t mostWidth = 256;
    static constexpr std::size_t narrowCount = std::tuple_size_v<NarrowUnits>;
    // Every number is a count of steps, of which this many make 1.
    static constexpr int unit = 1024;

    struct alignas(64) Row : std::array<std::int16_t, blockWidth> {};

    explicit Network(std::size_t wideCount)
        : width(wideCount), blocks((width + blockWidth - 1) / blockWidth), ofFeature(featureCount * blocks),
          ofWidePair(blocks * blockWidth / 2) {}

    // Nothing if the bytes are not a network's.
    static std::optional<Network> decode(std::string_view bytes);
    std::string encode() const;

    // It is 1 only where every new tile ends the game.
    float riskOf(Bitboard slid) const;

    std::size_t width;
    // The last is filled up with zeros.
    std::size_t blocks;
    // Each feature's blocks stand together.
    std::vector<Row> ofFeature;
    // For two wide units, their weights for each narrow one in turn.
    std::vector<Row> ofWidePair;
    // The narrow units' biases, and then their weights in the logit.
    Row ofNarrow{};
    std::int16_t bias = 0;
};

} // namespace twenty48::engine

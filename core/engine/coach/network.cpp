#include "engine/coach/network.hpp"

#include "engine/logistic.hpp"

#include <cmath>

namespace twenty48::engine::coach {
namespace {

constexpr int stepsInLogit = 256;
constexpr int largestLogit = 12;

// A line from its other end, a square mirrored, and a square turned about its diagonal.
std::uint32_t reversed(std::uint32_t tiles) {
    return (tiles >> 12) | ((tiles >> 4) & 0xf0) | ((tiles << 4) & 0xf00) | ((tiles << 12) & 0xf000);
}

std::uint32_t mirrored(std::uint32_t tiles) {
    return ((tiles >> 4) & 0x0f0f) | ((tiles << 4) & 0xf0f0);
}

std::uint32_t turned(std::uint32_t tiles) {
    return (tiles & 0xf00f) | ((tiles >> 4) & 0xf0) | ((tiles << 4) & 0xf00);
}

// The lowest of the features that share a weight with this one. A 32768 is too rare to learn, and counts as 16384.
std::uint32_t representativeOf(std::uint32_t feature) {
    const std::uint32_t shape = feature >> 16;
    std::uint32_t tiles = feature & 0xffff;
    tiles -= tiles & (tiles >> 1) & (tiles >> 2) & (tiles >> 3) & 0x1111;
    std::uint32_t lowest = std::min(tiles, shape < 2 ? reversed(tiles) : shape == 2 ? turned(tiles) : mirrored(tiles));
    for (int image = 0; shape == 4 && image < 8; ++image) {
        tiles = image % 2 == 0 ? mirrored(tiles) : turned(tiles);
        lowest = std::min(lowest, tiles);
    }
    return (shape << 16) | lowest;
}

} // namespace

Sharing::Sharing() : weightOfFeature(featureCount) {
    for (std::uint32_t feature = 0; feature < featureCount; ++feature) {
        const std::uint32_t representative = representativeOf(feature);
        weightOfFeature[feature] = representative == feature ? weightCount++ : weightOfFeature[representative];
    }
}

// Sixteen bits a weight, offset so that small ones share a high byte. All low bytes come first, which compresses
// better.
std::string encodeWeights(std::span<const float> weights) {
    std::string bytes(2 * weights.size(), '\0');
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const auto offset = std::lround((std::clamp(weights[index], -100.0F, 100.0F) * stepsInLogit) + 0x8080);
        bytes[index] = static_cast<char>(offset & 0xff);
        bytes[weights.size() + index] = static_cast<char>(offset >> 8);
    }
    return bytes;
}

Network::Network(std::string_view encodedWeights, const Sharing& sharing) {
    weights_.reserve(featureCount);
    for (const std::uint32_t index : sharing.weightOfFeature) {
        const auto low = static_cast<std::uint8_t>(encodedWeights[index]);
        const auto high = static_cast<std::uint8_t>(encodedWeights[sharing.weightCount + index]);
        weights_.push_back(static_cast<std::int16_t>((high << 8) + low - 0x8080));
    }
    for (int sum = -largestLogit * stepsInLogit; sum <= largestLogit * stepsInLogit; ++sum) {
        outlooks_.push_back(static_cast<float>(logistic(static_cast<double>(sum) / stepsInLogit)));
    }
}

std::optional<Network> Network::decode(std::string_view bytes) {
    const Sharing sharing;
    return bytes.size() == 2 * std::size_t{sharing.weightCount} ? std::optional(Network(bytes, sharing)) : std::nullopt;
}

} // namespace twenty48::engine::coach

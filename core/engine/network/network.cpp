#include "engine/network/network.hpp"

#include "engine/logistic.hpp"
#include "engine/network/lanes.hpp"

namespace twenty48::engine {
namespace {

using lanes::Shorts;
using lanes::Words;

constexpr std::size_t vectorsInRow = Network::blockWidth / lanes::shortCount;
static_assert(2 * Network::narrowCount == Network::blockWidth);

Shorts partOf(const Network::Row& row, std::size_t vector) {
    return lanes::load<Shorts>(&row[vector * lanes::shortCount]);
}

// One block of the wide units, rectified, and two to a number.
using WidePairs = std::array<std::int32_t, Network::blockWidth / 2>;

WidePairs wideUnits(const Network& network, const Features& features, std::size_t block) {
    std::array<Shorts, vectorsInRow> sums{};
    for (const std::uint16_t feature : features) {
        const Network::Row& row = network.ofFeature[(feature * network.blocks) + block];
#pragma GCC unroll 8
        for (std::size_t vector = 0; vector < vectorsInRow; ++vector) {
            sums[vector] += partOf(row, vector);
        }
    }
#pragma GCC unroll 8
    for (Shorts& sum : sums) {
        sum &= ~(sum >> 15);
    }
    return std::bit_cast<WidePairs>(sums);
}

float logitOf(const Network& network, const Features& features) {
    // Most wide units are 0. Listing the others spares a branch that no processor can predict.
    struct Active {
        std::int32_t pair;
        std::uint32_t row;
    };
    std::array<Active, Network::mostWidth / 2> listed;
    std::size_t count = 0;
    std::uint32_t next = 0;
    for (std::size_t block = 0; block < network.blocks; ++block) {
        for (const std::int32_t pair : wideUnits(network, features, block)) {
            listed[count] = {pair, next++};
            count += pair != 0 ? 1 : 0;
        }
    }
    std::array<Words, vectorsInRow> sums{};
    for (const auto [pair, row] : std::span(listed).first(count)) {
        const auto both = Shorts(Words{} + pair);
#pragma GCC unroll 8
        for (std::size_t vector = 0; vector < vectorsInRow; ++vector) {
            sums[vector] += lanes::multiplyPairs(both, partOf(network.ofWidePair[row], vector));
        }
    }
    const auto narrow = std::bit_cast<std::array<std::int32_t, Network::narrowCount>>(sums);
    NarrowUnits units;
    NarrowUnits weights;
    for (std::size_t index = 0; index < narrow.size(); ++index) {
        units[index] = static_cast<float>(std::max(narrow[index] + (Network::unit * network.ofNarrow[index]), 0));
        weights[index] = network.ofNarrow[narrow.size() + index];
    }
    constexpr float step = 1.0F / Network::unit;
    return step * (static_cast<float>(network.bias) + (step * step * dot(units, weights)));
}

} // namespace

float Network::riskOf(Bitboard slid) const {
    constexpr float leastDoubt = 1e-5F;
    const float ending = riskOfEnding(slid);
    const auto otherwise = static_cast<float>(logistic(logitOf(*this, featuresOf(slid))));
    return ending + ((1 - ending) * std::min(otherwise, 1 - leastDoubt));
}

} // namespace twenty48::engine

#include "engine/finish/network.hpp"

#include "engine/logistic.hpp"
#include "engine/rating.hpp"
#include "engine/weights/weight_codec.hpp"

namespace twenty48::engine::finish {
namespace {

// In the order of the file, each with its steps in a unit. The first layer has nearly all of them, so it is coarse.
template <typename AnyNetwork, typename Visit> void visitWeights(AnyNetwork& network, Visit visit) {
    constexpr float coarse = 32;
    constexpr float fine = 1024;
    const auto visitAll = [&](auto& weights, float stepsInUnit) {
        for (auto& weight : weights) {
            visit(weight, stepsInUnit);
        }
    };
    for (auto& weights : network.ofFeature) {
        visitAll(weights, coarse);
    }
    for (auto& weights : network.ofWideUnit) {
        visitAll(weights, fine);
    }
    visitAll(network.biases, fine);
    visitAll(network.output, fine);
    visit(network.outputBias, fine);
}

} // namespace

bool covers(const Board& board) {
    return board.largest() == goal - 1 && board.tileSum() + firstLack >= tileValue(goal) && milestoneOf(board) == goal;
}

std::optional<std::shared_ptr<const Network>> Network::decode(std::string_view bytes) {
    auto network = std::make_shared<Network>();
    std::size_t count = 0;
    visitWeights(*network, [&](float, float) { ++count; });
    const auto steps = decodeWeights(bytes, count);
    if (!steps) {
        return std::nullopt;
    }
    auto next = steps->begin();
    visitWeights(*network,
                 [&](float& weight, float stepsInUnit) { weight = static_cast<float>(*next++) / stepsInUnit; });
    return network;
}

std::string Network::encode() const {
    std::vector<std::int16_t> steps;
    visitWeights(*this, [&](float weight, float stepsInUnit) {
        steps.push_back(static_cast<std::int16_t>(std::lround(std::clamp(weight, -31.0F, 31.0F) * stepsInUnit)));
    });
    return encodeWeights(std::move(steps));
}

float Network::chanceOf(const Units& units) const {
    return static_cast<float>(logistic(outputBias + dot(output, units.narrow)));
}

float Network::chanceAfter(Bitboard slid) const {
    return countOf(slid, goal) > 0 ? 1 : (1 - riskOfEnding(slid)) * chanceOf(unitsOf(featuresOf(slid)));
}

} // namespace twenty48::engine::finish

#include "engine/chance_model.hpp"

#include "engine/weights/weight_codec.hpp"

#include <cmath>
#include <numeric>

namespace twenty48::engine {
namespace {

constexpr float stepsInUnit = 2048;

template <std::size_t count> std::array<float, count> layer(const float* weights, std::span<const float> inputs) {
    std::array<float, count> units{};
    for (float& unit : units) {
        unit = std::inner_product(inputs.begin(), inputs.end(), weights, weights[inputs.size()]);
        weights += inputs.size() + 1;
    }
    return units;
}

// In the order of the file.
template <typename Model> auto numbersOf(Model& model) {
    using Numbers = std::span<std::remove_reference_t<decltype(model.baselines[0])>>;
    return std::array<Numbers, 4>{model.baselines, model.networks[0].weights, model.networks[1].weights,
                                  model.networks[2].weights};
}

} // namespace

ChanceNetwork::Hidden ChanceNetwork::hidden(const Signs& signs) const {
    Hidden units = layer<hiddenCount>(weights.data(), signs);
    for (float& unit : units) {
        unit = std::max(unit, 0.0F);
    }
    return units;
}

ChanceNetwork::Outputs ChanceNetwork::outputs(const Hidden& hidden) const {
    return layer<std::tuple_size_v<Outputs>>(&weights[firstOutputWeight], hidden);
}

float ChanceNetwork::logitOver(const Outputs& outputs, float headroom, const Shortfalls& shortfalls) {
    float logit = std::min(outputs[0], headroom);
    for (std::size_t index = 0; index < shortfalls.size(); ++index) {
        // Playouts cannot tell 99.8% from 99.7%, and would make slips on a calm board free. There the search is
        // believed, by half.
        const float leastPrice = index >= firstStretch ? 0.5F : 0;
        logit -= (leastPrice + (outputs[index + 1] * outputs[index + 1])) * shortfalls[index];
    }
    return logit;
}

float ChanceModel::baseline(Exponent goal, std::uint32_t tileSum) const {
    const std::uint32_t lacking = tileValue(goal) - std::min(tileSum, tileValue(goal) - 1);
    const std::uint32_t end = tileValue(std::min(goal, highestGoal));
    const std::uint32_t sum = end - (goal > highestGoal ? std::min(lacking, end / 2) : lacking);
    const float before = baselines[sum / sumStep];
    const float after = baselines[std::min(sum + sumStep, end - 1) / sumStep];
    return before + ((after - before) * static_cast<float>(sum % sumStep) / sumStep);
}

std::string ChanceModel::encode() const {
    std::vector<std::int16_t> rounded;
    for (const auto numbers : numbersOf(*this)) {
        for (const float number : numbers) {
            rounded.push_back(static_cast<std::int16_t>(std::lround(std::clamp(number, -15.0F, 15.0F) * stepsInUnit)));
        }
    }
    return encodeWeights(std::move(rounded));
}

std::optional<ChanceModel> ChanceModel::decode(std::string_view bytes) {
    ChanceModel model;
    const auto rounded =
        decodeWeights(bytes, model.baselines.size() + (model.networks.size() * ChanceNetwork::weightCount));
    if (!rounded) {
        return std::nullopt;
    }
    auto next = rounded->begin();
    for (const auto numbers : numbersOf(model)) {
        for (float& number : numbers) {
            number = static_cast<float>(*next++) / stepsInUnit;
        }
    }
    return model;
}

} // namespace twenty48::engine

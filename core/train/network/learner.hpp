#pragma once

// A network in fractions, as it learns.

#include "engine/logistic.hpp"
#include "train/layers_fit.hpp"
#include "train/network/self_play.hpp"

#include <cmath>

namespace twenty48::train {

// x to the power of -1/3, within a few percent, from the bits of the float: quick, and the same on every machine.
inline float inverseCubeRoot(float x) {
    constexpr std::uint32_t one = 0x3f7a0000;
    return std::bit_cast<float>(one + (one / 3) - (std::bit_cast<std::uint32_t>(x) / 3));
}

template <std::size_t width> class Learner {
public:
    explicit Learner(Rng& rng) {
        randomise(layers_.ofFeature, 0.02F, rng);
        randomise(layers_.ofWideUnit, 0.2F, rng);
        randomise(output_, 0.3F, rng);
    }

    // To go on from a network of this width.
    explicit Learner(const engine::Network& network) {
        visitWeights(*this, network, [](float& weight, std::int16_t steps) {
            weight = static_cast<float>(steps) / engine::Network::unit;
        });
    }

    // One step down the gradient for each lesson.
    void learn(const std::vector<Lesson>& lessons, float rate) {
        constexpr Paces paces{.output = 0.12F, .narrow = 0.4F};
        // A rare feature has few lessons, so it takes longer steps.
        std::array<float, engine::featureCount> strides;
        std::ranges::transform(shares(), strides.begin(),
                               [](float share) { return std::min(inverseCubeRoot(30 * share), 8.0F); });
        for (const Lesson& lesson : lessons) {
            const engine::Features features = engine::featuresOf(lesson.slid);
            const auto units = layers_.unitsOf(features);
            const auto risk = static_cast<float>(engine::logistic(bias_ + engine::dot(output_, units.narrow)));
            // Nearly the error of the logit, so that a calm board's small risks are learned as finely as large ones.
            const float spread = (risk * (1 - risk)) + lesson.grain;
            const float error = std::clamp((lesson.risk - risk) / spread, -8.0F, 8.0F);
            const float step = rate * error * std::sqrt(std::sqrt(4 * spread));
            bias_ += paces.output * step;
            const auto wideSteps = stepUpperLayers(layers_, output_, units, step, paces);
            for (const std::uint16_t feature : features) {
                engine::addScaled(layers_.ofFeature[feature], wideSteps, strides[feature]);
                ++uses_[feature];
            }
        }
        lessonCount_ += lessons.size();
    }

    // Of the lessons so far, those in which each feature was present.
    std::vector<float> shares() const {
        std::vector<float> shares;
        shares.reserve(uses_.size());
        for (const std::uint64_t uses : uses_) {
            shares.push_back(static_cast<float>(uses + 1) / static_cast<float>(lessonCount_ + 1));
        }
        return shares;
    }

    // Rounds the weights of the first so many wide units to each feature's step. The others then learn to make up for
    // it.
    void settle(std::size_t units, const std::vector<float>& steps) {
        for (std::size_t feature = 0; feature < steps.size(); ++feature) {
            const float step = steps[feature] / engine::Network::unit;
            for (float& weight : std::span(layers_.ofFeature[feature]).first(units)) {
                weight = step * std::round(weight / step);
            }
        }
    }

    void roundInto(engine::Network& network) const {
        visitWeights(*this, network, [](float weight, std::int16_t& steps) {
            // Written so that it runs on many weights at once.
            constexpr int middle = 1 << 15;
            steps = static_cast<std::int16_t>(static_cast<int>((weight * engine::Network::unit) + (middle + 0.5F)) -
                                              middle);
        });
    }

private:
    // Each weight, beside its place in the network.
    template <typename Self, typename AnyNetwork, typename Visit>
    static void visitWeights(Self& self, AnyNetwork& network, Visit visit) {
        constexpr std::size_t narrowCount = engine::Network::narrowCount;
        constexpr std::size_t blockWidth = engine::Network::blockWidth;
        for (std::size_t row = 0; row < network.ofFeature.size(); ++row) {
            auto* const first = &self.layers_.ofFeature[row / network.blocks][row % network.blocks * blockWidth];
            auto& steps = network.ofFeature[row];
            for (std::size_t unit = 0; unit < std::min(width, blockWidth); ++unit) {
                visit(first[unit], steps[unit]);
            }
        }
        for (std::size_t narrow = 0; narrow < narrowCount; ++narrow) {
            for (std::size_t wide = 0; wide < width; ++wide) {
                visit(self.layers_.ofWideUnit[wide][narrow], network.ofWidePair[wide / 2][(2 * narrow) + (wide % 2)]);
            }
            visit(self.layers_.biases[narrow], network.ofNarrow[narrow]);
            visit(self.output_[narrow], network.ofNarrow[narrowCount + narrow]);
        }
        visit(self.bias_, network.bias);
    }

    engine::Layers<engine::featureCount, width> layers_;
    engine::NarrowUnits output_{};
    float bias_ = -3;
    std::array<std::uint64_t, engine::featureCount> uses_{};
    std::uint64_t lessonCount_ = 0;
};

} // namespace twenty48::train

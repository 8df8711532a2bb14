#pragma once

// Turns what a search found into chances, as fitted to playouts.
//
// The baseline is the chance in the hint's own games at this sum of the tiles. A small neural network reads the
// board's signs, and gives how far the best move's chance lies from the baseline, and a price for each way in which
// another move can fall short of the best. Prices are never negative, so no move is rated above the hint.

#include "rules/board.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twenty48::engine {

inline constexpr std::size_t signCount = 22;
inline constexpr std::size_t shortfallCount = 13;

using Signs = std::array<float, signCount>;
// All are 0 for the best move. From firstStretch on they are parts of the fall in the searched value.
inline constexpr std::size_t firstStretch = 3;
using Shortfalls = std::array<float, shortfallCount>;

// One hidden layer of rectified units. The last weight of each unit is its bias.
struct ChanceNetwork {
    static constexpr std::size_t hiddenCount = 20;
    using Hidden = std::array<float, hiddenCount>;
    // The best move's distance from the baseline, and then the square root of what each price adds to its least. All
    // are in logits.
    using Outputs = std::array<float, 1 + shortfallCount>;

    static constexpr std::size_t firstOutputWeight = hiddenCount * (signCount + 1);
    static constexpr std::size_t weightCount = firstOutputWeight + (std::tuple_size_v<Outputs> * (hiddenCount + 1));

    std::array<float, weightCount> weights{};

    Hidden hidden(const Signs& signs) const;
    Outputs outputs(const Hidden& hidden) const;
    static float logitOver(const Outputs& outputs, float headroom, const Shortfalls& shortfalls);
};

struct ChanceModel {
    static constexpr std::uint32_t sumStep = 128;
    // Higher goals use this one's baseline.
    static constexpr Exponent highestGoal = 16;

    // The logit of the baseline at each step of the sum, for the goal that is next.
    std::array<float, tileValue(highestGoal) / sumStep> baselines{};
    // One for each Ground of the expert's judge.
    std::array<ChanceNetwork, 3> networks{};

    float baseline(Exponent goal, std::uint32_t tileSum) const;

    std::string encode() const;
    static std::optional<ChanceModel> decode(std::string_view bytes);
};

} // namespace twenty48::engine

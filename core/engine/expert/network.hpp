#pragma once

#include "engine/expert/features.hpp"

#include <numeric>
#include <span>
#include <vector>

namespace twenty48::engine {

// How far the game has gone towards a crowded board: how many tiles from 16 up it must hold at this sum.
constexpr int crowdingOf(std::uint32_t tileSum) {
    return std::popcount(tileSum / 16);
}

inline constexpr int crowdingLevels = 17;

// Scores a board that has just been slid. Only differences mean anything: losing is one unit below a typical board
// that is as crowded. Whole numbers keep the sum the same on every machine.
class Network {
public:
    static constexpr int unit = 4096;
    static constexpr std::size_t numberCount = weightCount + crowdingLevels;

    // The weights, and after them the score of losing at each level of crowding.
    explicit Network(std::vector<std::int16_t> numbers) : numbers_(std::move(numbers)) {}

    float score(Bitboard slid) const {
        Features features;
        findFeatures(slid, features);
        int sum = 0;
#pragma GCC unroll 48
        for (const std::uint32_t feature : features) {
            sum += numbers_[feature];
        }
        return static_cast<float>(sum) / unit;
    }

    // The score of losing, at the levels of crowding where games are lost. It hardly differs among them.
    float lost() const {
        const auto crowded = std::span(numbers_).subspan(weightCount + 6, 5);
        return static_cast<float>(std::accumulate(crowded.begin(), crowded.end(), 0)) / (unit * 5);
    }

private:
    std::vector<std::int16_t> numbers_;
};

} // namespace twenty48::engine

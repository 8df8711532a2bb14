#pragma once

#include "rules/board.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

// Ratings beside what happens, by tenths of the range.
class Calibration {
public:
    struct Tenth {
        std::uint32_t positions = 0;
        std::uint32_t games = 0;
        std::uint32_t successes = 0;
        double chanceSum = 0;

        double rated() const { return chanceSum / positions; }
        double observed() const { return static_cast<double>(successes) / games; }
    };

    // A tenth stops at `quota` positions, so that the time goes to the rare ones.
    Calibration(std::uint32_t quota, std::uint32_t gamesEach, Seed seed)
        : quota_(quota), gamesEach_(gamesEach), rng_(seed) {}

    // Rates the best move, or else any legal one, and has the coach play on from it.
    void add(const Board& board, bool takesBestMove);

    const std::array<Tenth, 10>& tenths() const { return tenths_; }

private:
    std::uint32_t quota_;
    std::uint32_t gamesEach_;
    Rng rng_;
    std::array<Tenth, 10> tenths_;
};

} // namespace twenty48::train

#pragma once

#include "engine/network/network.hpp"
#include "rules/rng.hpp"

#include <functional>

namespace twenty48::train {

struct BookRegimen {
    struct Part {
        // The most boards that a round adds to the study for each sum.
        std::size_t width;
        std::size_t entries;
    };

    std::uint64_t rounds = 5;
    // The puzzle before 32768, and the one before 65536.
    Part first{.width = 18'000, .entries = 215'000};
    Part last{.width = 6000, .entries = 320'000};
};

// Solves the two last puzzles, and gives the file of a book with the boards that good play comes to most.
std::string writeBook(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                      const std::function<void()>& afterRound);

} // namespace twenty48::train

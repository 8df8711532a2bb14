#pragma once

#include "engine/network/network.hpp"
#include "rules/rng.hpp"

#include <functional>

namespace twenty48::train {

struct BookRegimen {
    // Each adds this many boards at most for each sum, and solves all of them again.
    std::uint64_t rounds = 6;
    std::size_t width = 15'000;
    // Boards of the puzzle before 32768, and of the one before 65536.
    std::size_t entries = 180'000;
    std::size_t lastEntries = 340'000;
};

// Solves the two last puzzles, and gives the file of a book with the boards that good play comes to most.
std::string writeBook(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                      const std::function<void()>& afterRound);

} // namespace twenty48::train

#pragma once

// Solves the last puzzle before 32768 on the boards that good play comes to. All its boards would be far too many, but
// good play is narrow.
//
// The walls are the real tiles and may move in any way, and only 32768 itself counts as a success. A move to a board
// that is not studied is worth what a network says.

#include "engine/board_map.hpp"
#include "engine/expert/book.hpp"
#include "engine/network/network.hpp"

namespace twenty48::train {

// Each board, with how often play comes to it.
using Visits = std::vector<engine::BoardMap::Entry>;

void keepMostVisited(Visits& visits, std::size_t count);

class Study {
public:
    // Adds the boards that play from these comes to most, at most `width` for each sum, and solves all boards again.
    void refine(const engine::Network& network, const std::vector<Bitboard>& starts, std::size_t width,
                float looseness);

    // By sum. A move with `looseness` more risk than the best is played about a third as often.
    std::vector<Visits> follow(const engine::Network& network, const std::vector<Bitboard>& starts, std::size_t width,
                               float looseness) const;

    // Of a board after a slide, if it is studied.
    const float* riskOf(Bitboard slid) const;

private:
    class Judge;

    // Small tiles go on coming while the large ones merge.
    static constexpr std::size_t sumCount = (engine::Book::lastSum + 64 - engine::Book::firstSum) / 2;

    std::vector<engine::BoardMap> risks_{sumCount};
};

} // namespace twenty48::train

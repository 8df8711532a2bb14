#pragma once

// Solves a last puzzle on the boards that good play comes to. All its boards would be far too many, but
// good play is narrow.
//
// The walls are the real tiles and may move in any way, and only the goal itself counts as a success. A move to a board
// that is not studied is worth a guess.

#include "engine/board_map.hpp"
#include "engine/expert/book.hpp"
#include "engine/network/goal.hpp"

#include <functional>

namespace twenty48::train {

// Each board, with how often play comes to it.
using Visits = std::vector<engine::BoardMap::Entry>;

void keepMostVisited(Visits& visits, std::size_t count);

// The risk of a board after a slide.
using Guess = std::function<float(Bitboard)>;

class Study {
public:
    // Small tiles go on coming while the large ones merge.
    static constexpr std::uint32_t overrun = 64;

    explicit Study(engine::Book::Puzzle puzzle)
        : firstSum_(puzzle.firstSum), goal_(engine::Goal::above(firstSum_)),
          risks_((puzzle.lastSum + overrun - puzzle.firstSum) / 2) {}

    // Adds the boards that play from these comes to most, at most `width` for each sum, and solves all boards again.
    void refine(const Guess& guess, const std::vector<Bitboard>& starts, std::size_t width, float looseness);

    // By sum. A move that gives up `looseness` of the best one's chance is played about a third as often.
    std::vector<Visits> follow(const Guess& guess, const std::vector<Bitboard>& starts, std::size_t width,
                               float looseness) const;

    // Of a board after a slide, if it is studied.
    const float* riskOf(Bitboard slid) const;

private:
    class Judge;

    // A sum below the first gives a layer that is too high as well.
    std::size_t layerOf(std::uint32_t sum) const { return (sum - firstSum_) / 2; }

    std::uint32_t firstSum_;
    engine::Goal goal_;
    std::vector<engine::BoardMap> risks_;
};

} // namespace twenty48::train

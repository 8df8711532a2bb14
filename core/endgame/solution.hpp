#pragma once

// The chance of solving a puzzle from each of its boards, with the best play.
//
// Each spawn raises the sum of the free tiles, so one pass down through the sums solves them all. At each sum, a board
// after a slide is worth the mean over its spawns, and then a board before a move is worth its best slide.

#include "endgame/kept_layer.hpp"
#include "endgame/numbering.hpp"

namespace twenty48::endgame {

class Solution {
public:
    explicit Solution(Puzzle puzzle);

    // Solves the boards of one sum, which takes a small part of a second. False once all are solved.
    bool advance();
    // From 0 to 1.
    double progress() const { return numbered_ / std::max(boards_, 1.0); }
    // The boards that were solved.
    std::uint64_t positions() const { return positions_; }
    const Puzzle& puzzle() const { return puzzle_; }

    // For a board after a slide. Nothing for one that the puzzle leaves out.
    std::optional<Chance> after(Bitboard slid) const;
    // The highest chance of any board whose free tiles sum to this or less.
    Chance bestUpTo(int sum) const;

private:
    // One layout's boards of one sum.
    struct Layer {
        // The first number of each run, by its outer index.
        std::vector<std::uint32_t> firsts;
        // What each board is worth before a move.
        std::vector<Chance> bests;
    };

    struct Part {
        Numbering numbering;
        std::vector<KeptLayer> kept;
        // All that solving reads, which fits the processor's cache: the lowest layer and the two above it,
        std::array<Layer, 3> recent{};
        // and what the lowest one's boards are worth after a slide.
        std::vector<Chance> slid{};
    };

    void averageSpawns(Part& part, const Filling& outer, std::span<const Filling> inners, std::uint32_t first);
    static inline void addSpawns(const Part& part, const Filling& outer, std::span<const Filling> group, int cell,
                                 std::uint32_t* tenths);
    template <bool isUpright>
    void chooseMoves(Part& part, const Filling& outer, std::span<const Filling> inners, std::uint32_t first);
    Chance worthElsewhere(Bitboard board, Direction direction) const;
    Chance worthOfEnding(Bitboard slid) const;

    Puzzle puzzle_;
    std::vector<Part> parts_;
    // Room for chooseMoves.
    std::vector<Chance> worths_;
    // The lowest layer that has been begun.
    int layer_;
    double boards_;
    double numbered_ = 0;
    std::uint64_t positions_ = 0;
};

} // namespace twenty48::endgame

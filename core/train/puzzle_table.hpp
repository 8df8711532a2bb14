#pragma once

#include "engine/expert/formation.hpp"
#include "train/self_play.hpp"

#include <memory>
#include <vector>

namespace twenty48::train {

// The exact chance of solving a formation's puzzle from each board. Breaking a formation of six walls counts as a
// loss, and so does a board with more than two unmerged twins of 16 or more, which spares most of the work.
//
// Each spawn raises the sum of the free tiles, so one pass down through the sums solves it all. Boards are numbered in
// that order, and only those with a chance are kept.
class PuzzleTable {
public:
    // A formation that leads to another has that one solved first, and a solution counts by what it leaves of the
    // best chance there. Boards whose free tiles sum to less than `leastSum` are left out, and have no chance.
    PuzzleTable(const engine::Formation& formation, const OnProgress& onProgress, int leastSum = 0);

    // For a board after a slide, walls included.
    float chance(engine::Bitboard slid) const { return static_cast<float>(lookUp(slid)) / certain; }

    const engine::Formation& formation() const { return formation_; }

private:
    static constexpr std::uint16_t certain = 65535;
    // With only five walls, most games recover when the sixth is made in another cell, and many when the formation
    // breaks. A solution that did not know this would risk the game to avoid either.
    static constexpr std::uint16_t misplaced = 59000;
    static constexpr std::uint16_t broken = 39000;

    // Sums are halved throughout, since every tile is even.
    struct RowFacts {
        std::uint16_t sum = 0;
        // Among the rows with that sum.
        std::uint16_t rank = 0;
        // Which tiles of 16 or more it has, and how many.
        std::uint8_t largeSet = 0;
        std::uint8_t largeCount = 0;
    };

    // Which of 64 boards have a chance, and where in chances_ the first is.
    struct Block {
        std::uint64_t kept = 0;
        std::size_t first = 0;
    };

    void numberRows();
    std::size_t startIndex(int lowerSum, std::size_t layout, engine::Row sides) const;
    void solveLowerHalves(const engine::Layout& layout, engine::Row sides, int lowerSum);
    void keep(std::uint64_t number, std::uint16_t chance);
    std::uint16_t solve(engine::Bitboard slid) const;
    std::uint16_t bestAtStart() const;
    std::uint16_t shareOfNext(engine::Bitboard slid) const;
    std::uint16_t lookUp(engine::Bitboard slid) const;
    std::uint16_t lookUpIn(std::size_t layout, engine::Bitboard slid) const;

    engine::Formation formation_;
    std::unique_ptr<const PuzzleTable> next_;
    std::uint16_t bestNext_;
    // Boards with more than this count as lost.
    int lastSum_;
    int firstSum_;
    // The side cells are read as one row, of which there are this many.
    int sideRows_;

    std::vector<RowFacts> rows_;
    std::vector<std::vector<engine::Row>> rowsBySum_;
    // By the sum of the lower half and of its first row: where those boards start among the halves with that sum.
    std::vector<std::uint32_t> halfStarts_;
    // By the sum of the lower half, the layout and the side cells: the number of the first such board.
    std::vector<std::uint64_t> starts_;
    std::uint64_t numbered_ = 0;
    std::vector<Block> blocks_;
    std::vector<std::uint16_t> chances_;
};

} // namespace twenty48::train

#pragma once

// What the expert's network sees of a board: six patterns of six cells, each in its eight symmetries, and each naming
// one weight. Large tiles are seen by rank and not by size, so one set of weights serves every scale of the game.
//
// The fine view, for tactics, has 2 to 128 as they are, the next three sizes on the board by rank, and all above
// those alike. The coarse view, for the order of the large tiles, ranks those from the top and ignores the rest.

#include "engine/bitboard.hpp"
#include "rules/byte_vector.hpp"

#include <cstring>

namespace twenty48::engine {

inline constexpr std::uint32_t labelCount = 12;
inline constexpr std::uint32_t labelPairs = labelCount * labelCount;
inline constexpr std::uint32_t weightsInPattern = labelPairs * labelPairs * labelPairs;
inline constexpr int patternCount = 6;
inline constexpr int featureCount = 8 * patternCount;
inline constexpr std::size_t weightCount = std::size_t{patternCount} * weightsInPattern;

using Features = std::array<std::uint32_t, featureCount>;

namespace features {

using Halves = std::uint16_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));
using Longs = std::uint64_t __attribute__((vector_size(16)));

// The smallest tile that is ranked.
inline constexpr Exponent firstLarge = 7;

struct Tables {
    Tables();

    // For two cells, which large tiles they hold: bit 0 is firstLarge.
    std::array<std::uint16_t, 256> largeTiles;
    // By the set of large tiles on the board: the label of each exponent, fine and coarse.
    std::array<std::array<Bytes, 2>, 1 << (largestPacked + 1 - firstLarge)> labels;
    // Patterns go two at a time. For each of their six places, the cell in each symmetry of the two.
    std::array<std::array<Bytes, 6>, patternCount / 2> cells;
};

extern const Tables tables;

// A byte for each cell: the even cells, and then the odd ones.
inline Bytes spread(Bitboard board) {
    return Bytes(Longs{board, board >> 4}) & 0xf;
}

} // namespace features

inline void findFeatures(Bitboard board, Features& found) {
    using namespace features;
    unsigned large = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        large |= tables.largeTiles[(board >> shift) & 0xff];
    }
    // Lanes widen by taking the even and the odd ones apart, which costs less than keeping their order.
    for (std::uint32_t couple = 0; couple < patternCount / 2; ++couple) {
        const Bytes low = pick(tables.labels[large][couple == 2 ? 1 : 0], spread(board));
        const auto high = Bytes(Halves(low) * std::uint16_t{labelCount});
        const auto& cells = tables.cells[couple];
        const auto first = Halves(pick(high, cells[0]) + pick(low, cells[1]));
        const auto second = Halves(pick(high, cells[2]) + pick(low, cells[3]));
        const auto third = Halves(pick(high, cells[4]) + pick(low, cells[5]));
        for (std::uint32_t odd = 0; odd < 2; ++odd) {
            const auto half = [odd](Halves pairs) { return odd == 0 ? pairs & 0xff : pairs >> 8; };
            const auto head = Words((half(first) * std::uint16_t{labelPairs}) + half(second));
            const auto tail = Words(half(third));
            const std::uint32_t pattern = (2 * couple) + odd;
            const std::array<Words, 2> indexes{
                ((head & 0xffff) * labelPairs) + (tail & 0xffff) + (pattern * weightsInPattern),
                ((head >> 16) * labelPairs) + (tail >> 16) + (pattern * weightsInPattern)};
            std::memcpy(&found[8 * pattern], indexes.data(), sizeof indexes);
        }
    }
}

} // namespace twenty48::engine

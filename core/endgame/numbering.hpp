#pragma once

// Numbers the boards of one layout without gaps, so that a solution needs neither keys nor hashing.
//
// The free cells are split into an outer half and an inner one. Each half's tiles are the digits of an index, and a
// code is the two indices side by side. Codes add up cell by cell, so a move is four lookups, one for each line.
//
// A layer is the boards whose free tiles have one sum, which is halved throughout. Within it, a run is the boards with
// one outer half, and their numbers follow one another.

#include "endgame/puzzle.hpp"

#include <optional>
#include <span>

namespace twenty48::endgame {

using Code = std::uint64_t;

// A line's codes once its tiles have slid towards its start, and towards its end.
using BothWays [[gnu::vector_size(2 * sizeof(Code))]] = Code;

// These take the place of a line's code when its slide makes the goal and moves no wall, when it leaves the layout in
// another way, and when that alone loses the puzzle.
inline constexpr Code makesGoal = Code{1} << 52;
inline constexpr Code leavesLayout = Code{1} << 56;
inline constexpr Code breaksWalls = Code{1} << 60;

constexpr std::uint32_t innerIndex(Code code) {
    return static_cast<std::uint32_t>(code);
}

constexpr std::uint32_t outerIndex(Code code) {
    return static_cast<std::uint32_t>(code >> 32);
}

// The four rows, and then the four columns.
inline constexpr int lineCount = 2 * boardSide;

// One way to fill a half.
struct Filling {
    Bitboard tiles = 0;
    Code code = 0;
    // Its part of each line's index.
    std::array<std::uint16_t, lineCount> lines{};
    // How many fillings of its sum, from this one on, have the same empty cells.
    std::uint32_t alike = 1;
    // Which tiles of 16 or more it has, and how many.
    std::uint8_t largeSizes = 0;
    std::uint8_t largeCount = 0;
};

constexpr int twinsOf(const Filling& outer, const Filling& inner) {
    return outer.largeCount + inner.largeCount - std::popcount(unsigned{outer.largeSizes} | inner.largeSizes);
}

class Numbering {
public:
    Numbering(const Layout& layout, const Puzzle& puzzle);

    const Layout& layout() const { return layout_; }

    // Nothing unless the board is in the layout, with no tile too large.
    std::optional<Code> codeOf(Bitboard board) const {
        Code code = 0;
        for (const auto& codes : codesOfPairs_) {
            code += codes[board & 0xff];
            board >>= 8;
        }
        return code < leavesLayout ? std::optional(code) : std::nullopt;
    }

    int layerOf(Code code) const { return outer_.sums[outerIndex(code)] + inner_.sums[innerIndex(code)]; }
    // Its layer has to be one of the puzzle's.
    std::uint32_t numberOf(Code code) const;
    int twinsIn(Code code) const;

    // What a 2 in a free cell adds to a code.
    Code strideOf(int cell) const { return strides_[cell]; }
    std::uint32_t rankOf(Code code) const { return inner_.ranks[innerIndex(code)]; }
    const std::uint32_t* innerRanks() const { return inner_.ranks.data(); }
    // By the line's index.
    const BothWays* slidesOf(int line) const { return slides_[line].data(); }

    std::size_t outerCount() const { return outer_.ranks.size(); }
    std::size_t sizeOf(int layer) const { return starts_[layer].back(); }

    // Calls visit(outer, inners, firstNumber) for each run of a layer.
    template <typename Visit> void forEachRun(int layer, Visit visit) const {
        for (int sum = 0; sum <= layer && sum < std::ssize(outer_.bySum); ++sum) {
            const std::span<const Filling> inners = inner_.withSum(layer - sum);
            std::uint32_t number = starts_[layer][sum];
            for (const Filling& outer : outer_.withSum(inners.empty() ? -1 : sum)) {
                visit(outer, inners, number);
                number += static_cast<std::uint32_t>(inners.size());
            }
        }
    }

private:
    struct Half {
        std::vector<std::vector<Filling>> bySum;
        // By index: the filling's sum, and its rank among those with that sum.
        std::vector<std::uint16_t> sums;
        std::vector<std::uint32_t> ranks;

        std::span<const Filling> withSum(int sum) const {
            return sum >= 0 && sum < std::ssize(bySum) ? std::span(bySum[sum]) : std::span<const Filling>();
        }
    };

    // Every way to fill these cells, with the first as the lowest digit.
    std::vector<Filling> fillingsOf(std::span<const int> cells) const;
    Half halfOf(std::span<const int> cells) const;
    Code codeOfCell(int cell, Exponent tile) const;
    void slideLine(int line, const Puzzle& puzzle);

    Layout layout_;
    // How many tiles each cell may hold, the empty one included. It is 0 for a cell that is not free.
    std::array<int, cellCount> radices_{};
    std::array<Code, cellCount> strides_{};
    std::array<std::array<std::uint16_t, lineCount>, cellCount> lineStrides_{};
    // By each two cells, and their tiles.
    std::array<std::array<Code, 256>, cellCount / 2> codesOfPairs_{};
    Half outer_;
    Half inner_;
    std::array<std::vector<BothWays>, lineCount> slides_;
    // By layer and outer sum: the first number. Each layer's size comes last.
    std::vector<std::vector<std::uint32_t>> starts_;
};

} // namespace twenty48::endgame

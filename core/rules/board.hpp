#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace twenty48 {

// A tile as its power of two: 1 is a 2, 11 is 2048, and 0 is an empty cell.
using Exponent = std::uint8_t;

inline constexpr int boardSide = 4;
inline constexpr int cellCount = boardSide * boardSide;
inline constexpr Exponent winningExponent = 11;
inline constexpr Exponent largestExponent = 17;

constexpr std::uint32_t tileValue(Exponent exponent) {
    return exponent == 0 ? 0 : std::uint32_t{1} << exponent;
}

struct Board {
    // Row by row from the top left.
    std::array<Exponent, cellCount> cells{};

    constexpr Exponent at(int column, int row) const { return cells[(row * boardSide) + column]; }
    constexpr Exponent largest() const { return *std::ranges::max_element(cells); }
    constexpr int emptyCount() const { return static_cast<int>(std::ranges::count(cells, 0)); }

    constexpr std::uint32_t tileSum() const {
        std::uint32_t sum = 0;
        for (const Exponent exponent : cells) {
            sum += tileValue(exponent);
        }
        return sum;
    }

    bool operator==(const Board&) const = default;
};

} // namespace twenty48

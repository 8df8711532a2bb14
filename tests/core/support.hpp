#pragma once

#include "rules/notation.hpp"
#include "rules/rng.hpp"

#include <cstdlib>
#include <doctest/doctest.h>

namespace twenty48::test {

// Whether `scripts/test --all` is running, for a test that otherwise takes a sample.
inline bool runsLongTests() {
    const char* const all = std::getenv("TWENTY48_TEST_ALL");
    return all != nullptr && *all != '\0';
}

inline Board boardOf(std::string_view code) {
    const auto board = parseBoardCode(code);
    REQUIRE(static_cast<bool>(board));
    return *board;
}

// Tiles come from a window of five sizes, so that merges are common at every scale up to `largest`.
inline Board randomBoard(Rng& rng, Exponent largest = 13) {
    const int smallest = 1 + rng.below(largest - 4);
    const int emptyInEight = rng.below(7);
    Board board;
    for (Exponent& cell : board.cells) {
        cell = static_cast<Exponent>(rng.below(8) < emptyInEight ? 0 : smallest + rng.below(5));
    }
    return board;
}

} // namespace twenty48::test

template <> struct doctest::StringMaker<twenty48::Board> {
    static doctest::String convert(const twenty48::Board& board) { return twenty48::boardCode(board).c_str(); }
};

#include "rules/spawn.hpp"

#include "support.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("the generator is SplitMix64") {
    Rng rng(0);
    CHECK(rng.next() == 0xe220a8397b1dcdaf);
    CHECK(rng.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("a spawn is a 4 one time in ten, in a uniformly chosen empty cell") {
    const Board start = boardOf("3030033300303303");
    constexpr int emptyCells = 7;
    constexpr int draws = 140000;
    std::array<std::array<int, 3>, cellCount> counts{};
    Rng rng(3);
    for (int draw = 0; draw < draws; ++draw) {
        Board board = start;
        const Spawn spawn = spawnTile(board, rng);
        ++counts.at(spawn.cell).at(board.cells[spawn.cell]);
    }

    double chiSquared = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (const int exponent : {1, 2}) {
            if (start.cells[cell] != 0) {
                CHECK(counts[cell][exponent] == 0);
                continue;
            }
            const double expected = draws * (exponent == 1 ? 0.9 : 0.1) / emptyCells;
            chiSquared += (counts[cell][exponent] - expected) * (counts[cell][exponent] - expected) / expected;
        }
    }
    // The 99.9th percentile for 13 degrees of freedom.
    CHECK(chiSquared < 34.5);
}

TEST_CASE("a draw's high half picks the cell, and its low half the tile") {
    // The draws above: 0xe220a839 / 2^32 of 16 cells is cell 14, and 0x6e789e6a / 2^32 of the other 15 is cell 6.
    // Neither low half is in the first tenth, so both tiles are 2s.
    Rng rng(0);
    CHECK(startingBoard(rng) == boardOf("0000001000000010"));
}

TEST_CASE("a game starts with two small tiles") {
    for (Seed seed = 0; seed < 200; ++seed) {
        Rng rng(seed);
        const Board board = startingBoard(rng);
        CHECK(board.emptyCount() == 14);
        CHECK(board.largest() <= 2);
    }
}

#include "engine/bitboard.hpp"

#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

TEST_CASE("the bitboard slides as the plain rules do") {
    Rng rng(21);
    for (int trial = 0; trial < 5000; ++trial) {
        const Board board = randomBoard(rng, 14);
        REQUIRE(unpack(pack(board)) == board);
        CHECK(emptyCount(pack(board)) == board.emptyCount());
        int legal = 0;
        for (const Direction direction : allDirections) {
            const Slide expected = slide(board, direction);
            CHECK(unpack(slideAll(pack(board))[indexOf(direction)]) == expected.board);
            legal += expected.moved ? 1 : 0;
        }
        CHECK(legalMoves(pack(board)).count == legal);
    }
}

TEST_CASE("tiles past 16384 are scaled down, and keep their order") {
    CHECK(unpack(pack(boardOf("f900321000000000"))) == boardOf("e900321000000000"));
    CHECK(unpack(pack(boardOf("hgfb000000000021"))) == boardOf("edca000000000021"));
    CHECK(unpack(pack(boardOf("fedcba9800000000"))) == boardOf("fedcba9800000000"));
    // 128 short of 1024, the small tiles are about to fill the only gap.
    CHECK(unpack(pack(boardOf("fed8cb9654321000"))) == boardOf("edc8ba9654321000"));
    CHECK(unpack(pack(boardOf("fed8cb9700000000"))) == boardOf("fed8cb9700000000"));
    Rng rng(22);
    for (int trial = 0; trial < 2000; ++trial) {
        Board board = randomBoard(rng, 17);
        board.cells[rng.below(cellCount)] = static_cast<Exponent>(1 + rng.below(17));
        const Board scaled = unpack(pack(board));
        for (int cell = 1; cell < cellCount; ++cell) {
            CHECK(std::is_eq(scaled.cells[cell] <=> scaled.cells[0]) ==
                  std::is_eq(board.cells[cell] <=> board.cells[0]));
            CHECK((scaled.cells[cell] < scaled.cells[0]) == (board.cells[cell] < board.cells[0]));
        }
    }
}

#include "engine/expert/peril.hpp"

#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

namespace {

// By the rules alone, with no short cut.
double plainPeril(const Board& slid, int tiles) {
    if (tiles == 0 || slid.emptyCount() > mostCellsInPeril) {
        return 0;
    }
    double sum = 0;
    for (std::size_t cell = 0; cell < slid.cells.size(); ++cell) {
        for (Exponent tile = 1; tile <= 2 && slid.cells[cell] == 0; ++tile) {
            Board spawned = slid;
            spawned.cells[cell] = tile;
            double least = 1;
            for (const Direction direction : allDirections) {
                if (const Slide next = slide(spawned, direction); next.moved) {
                    least = std::min(least, plainPeril(next.board, tiles - 1));
                }
            }
            sum += (tile == 1 ? 0.9 : 0.1) * least;
        }
    }
    return sum / slid.emptyCount();
}

} // namespace

TEST_CASE("peril is the odds that the best play cannot survive four tiles") {
    // No tile can merge with the one that comes.
    CHECK(perilOf(pack(boardOf("edcb789a65433450"))) == doctest::Approx(1));
    CHECK(perilOf(pack(boardOf("edcb789a65431000"))) == 0);

    Rng rng(7);
    int perilous = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        Board board;
        std::ranges::generate(board.cells, [&] { return static_cast<Exponent>(1 + rng.below(9)); });
        for (int gap = 0; gap <= trial % 3; ++gap) {
            board.cells[static_cast<std::size_t>(rng.below(cellCount))] = 0;
        }
        CAPTURE(board);
        const double expected = plainPeril(board, 4);
        CHECK(perilOf(pack(board)) == doctest::Approx(expected).epsilon(1e-6));
        perilous += expected > 0 && expected < 1 ? 1 : 0;
    }
    CHECK(perilous > 200);
}

#include "engine/classic.hpp"

#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

namespace {

// Expectimax as it is defined, on the plain rules.
double plainValue(const classic::Formula& formula, const Board& slid, int movesLeft) {
    if (movesLeft == 0) {
        return formula.score(pack(slid));
    }
    double sum = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (Exponent tile = 1; tile <= 2 && slid.cells[cell] == 0; ++tile) {
            Board spawned = slid;
            spawned.cells[cell] = tile;
            double best = -1000;
            for (const Direction direction : allDirections) {
                if (const Slide next = slide(spawned, direction); next.moved) {
                    best = std::max(best, plainValue(formula, next.board, movesLeft - 1));
                }
            }
            sum += best * (tile == 1 ? 0.9 : 0.1);
        }
    }
    return sum / slid.emptyCount();
}

} // namespace

TEST_CASE("the classic formulas") {
    const auto scores = [](std::string_view code) {
        const Bitboard board = pack(boardOf(code));
        return std::array{classic::greedy(board), classic::edge(board), classic::corner(board)};
    };
    // An empty line earns nothing.
    CHECK(scores("0000000000000000") == std::array{16, 16, 16});
    CHECK(scores("0000010000000000") == std::array{15, 15, 15});
    CHECK(scores("0100000000000000") == std::array{15, 19, 19});
    CHECK(scores("000000000000000e") == std::array{15, 23, 39});
    // A tie for the largest counts.
    CHECK(scores("3300000000000000") == std::array{14, 26, 42});
    CHECK(scores("3400000000000000") == std::array{14, 22, 22});
}

TEST_CASE("a classic player's values are those of a plain expectimax") {
    Rng rng(23);
    for (const classic::Formula& formula : classic::formulas) {
        for (int depth = 1; depth <= 3; ++depth) {
            const auto player = classic::makePlayer(formula, depth);
            for (const Board& board : {randomBoard(rng), randomBoard(rng), boardOf("2301125247311462")}) {
                const Advice advice = player->advise(board);
                for (const Direction direction : allDirections) {
                    const Slide slid = slide(board, direction);
                    REQUIRE(advice.values[indexOf(direction)].has_value() == slid.moved);
                    if (slid.moved) {
                        CHECK(*advice.values[indexOf(direction)] ==
                              doctest::Approx(plainValue(formula, slid.board, depth - 1)));
                    }
                }
            }
        }
    }
}

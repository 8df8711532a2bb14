#include "engine/scripted.hpp"
#include "support.hpp"

#include <cmath>

using namespace twenty48;
using test::boardOf;

namespace {

std::optional<engine::Advice> adviceBy(engine::ScoreFunction score, const Board& board, int depth) {
    return (*engine::makeScriptedPlayer(std::move(score), engine::Effort::Normal, depth))->advise(board);
}

} // namespace

TEST_CASE("a function's scale and sign change no move, and it never prefers to lose") {
    const auto plain = [](const Board& board) { return (3.0 * board.emptyCount()) + (board.cells[0] / 8.0); };
    Rng rng(3);
    for (int trial = 0; trial < 40; ++trial) {
        Board board = test::randomBoard(rng, 9);
        // With room to spare, so that no line ends the game.
        board.cells[5] = board.cells[6] = board.cells[9] = 0;
        board.cells[0] = 1;
        const auto expected = adviceBy(plain, board, 2);
        for (const auto& [times, plus] : {std::pair(1.0, -50'000.0), {1.0, 1e12}, {1e200, 0.0}}) {
            const auto advice = adviceBy([&](const Board& slid) { return (plain(slid) * times) + plus; }, board, 2);
            CHECK(*expected->values[indexOf(*advice->best)] ==
                  doctest::Approx(*expected->values[indexOf(*expected->best)]).epsilon(0.001));
        }
    }
    // Right ends the game for certain, and left does not.
    const Board atRisk = boardOf("1521641299876543");
    for (const double score : {0.0, -1e6, -1e300}) {
        CHECK(adviceBy([score](const Board&) { return score; }, atRisk, 2)->best == Direction::Left);
    }
}

TEST_CASE("a function is given the real tiles, also above 16384") {
    const auto advice = adviceBy([](const Board& board) { return board.tileSum(); }, boardOf("hf00000000000001"), 2);
    CHECK(*advice->values[indexOf(Direction::Down)] == doctest::Approx(131072 + 32768 + 2 + 2.2).epsilon(1e-7));
}

TEST_CASE("a function that fails is not called again, and the board is told") {
    int calls = 0;
    const auto player = std::move(
        *engine::makeScriptedPlayer([&](const Board&) { return ++calls < 2 ? 1 : NAN; }, engine::Effort::Normal, 3));
    CHECK_FALSE(player->advise(boardOf("1000000000000000")).has_value());
    CHECK(calls == 2);
    CHECK(player->failedOn() == boardOf("0000000000001000"));
}

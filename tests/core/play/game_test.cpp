#include "play/game.hpp"

#include "play/quick_hint.hpp"
#include "record/outcome.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("a blocked move adds nothing and leaves Undo as it was") {
    Game game(1, boardOf("1200000000000000"));
    CHECK_FALSE(game.move(Direction::Left));
    CHECK(game.board() == boardOf("1200000000000000"));
    CHECK_FALSE(game.canUndo());
    CHECK(game.record().actions.empty());

    Game nearlyFull(1, boardOf("0345456756786789"));
    REQUIRE(nearlyFull.move(Direction::Left));
    CHECK(nearlyFull.isOver());
    CHECK_FALSE(nearlyFull.undo());
}

TEST_CASE("move then undo restores the position, and the move repeats its spawn") {
    for (Seed seed = 0; seed < 20; ++seed) {
        Game game(seed);
        Rng choices(seed + 100);
        while (!game.isOver()) {
            const Game before = game;
            const Direction direction = allDirections[choices.below(4)];
            const auto turn = game.move(direction);
            if (!turn) {
                CHECK(game.canUndo() == before.canUndo());
                continue;
            }
            const Board after = game.board();
            CHECK(after.tileSum() == before.board().tileSum() + tileValue(turn->spawn.exponent));
            CHECK(game.score() == before.score() + turn->slide.points);
            if (game.undo()) {
                CHECK(game.board() == before.board());
                CHECK(game.score() == before.score());
                CHECK(game.moves() == before.moves());
                CHECK_FALSE(game.undo());
                game.move(direction);
                CHECK(game.board() == after);
            }
        }
        CHECK(game.undos() == game.moves() - 1);
        CHECK(game.isAssisted());
    }
}

// The same figures must come out natively and as WebAssembly, and in every release: seed links rely on it.
// tests/node/frozen.test.mjs gets them from a second implementation.
TEST_CASE("one seed gives one game") {
    Game game(2048);
    CHECK(boardCode(game.board()) == "0010100000000000");
    while (const auto direction = quickHint(game.board())) {
        game.move(*direction);
    }
    CHECK(boardCode(game.board()) == "2126357823461234");
    CHECK(game.score() == 3348);
}

TEST_CASE("the quick hint takes the best merge, and is always legal") {
    CHECK(quickHint(boardOf("5110500000000000")) == Direction::Up);
    Rng rng(4);
    for (int round = 0; round < 2000; ++round) {
        const Board board = randomBoard(rng);
        const auto hint = quickHint(board);
        CHECK(hint.has_value() == canMove(board));
        CHECK((!hint || slide(board, *hint).moved));
    }
}

TEST_CASE("practice can be undone to its start, and its record says the same") {
    const Board start = boardOf("5432100000000000");
    Game game(3, start);
    std::vector<Board> boards;
    for (const std::uint32_t back : {7U, 30U}) {
        while (game.moves() < 30) {
            boards.push_back(game.board());
            game.move(quickHint(game.board()).value());
        }
        for (std::uint32_t undone = 0; undone < back; ++undone, boards.pop_back()) {
            REQUIRE(game.undo());
            CHECK(game.board() == boards.back());
            CHECK(outcomeOf(game.record())->board == boards.back());
        }
    }
    CHECK(game.board() == start);
    CHECK(outcomeOf(game.record())->score == 0);
    CHECK_FALSE(game.undo());
    Record tooFar = game.record();
    tooFar.actions.push_back(Action::Undo);
    CHECK_FALSE(static_cast<bool>(outcomeOf(tooFar)));
}

#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("Solve counts 200 playouts in turn, can stop and go on, and forgets them with the board") {
    Solver solver;
    solver.togglePlayouts();
    CHECK_FALSE(solver.playouts().isRunning());
    solver.load(test::boardOf("dcba000000000001"));
    solver.togglePlayouts();
    solver.addPlayout(1, true);
    solver.addPlayout(1, true);
    solver.togglePlayouts();
    solver.addPlayout(2, true);
    CHECK(solver.playouts().played() == 1);
    solver.togglePlayouts();
    for (int game = 2; game <= 201; ++game) {
        solver.addPlayout(game, game % 2 == 1);
    }
    CHECK_FALSE(solver.playouts().isRunning());
    CHECK(solver.playouts().played() == 200);
    CHECK(solver.playouts().made() == 100);
    CHECK(solver.playouts().goal() == 14);
    solver.togglePlayouts();
    solver.addPlayout(1, false);
    CHECK(solver.playouts().played() == 1);
    solver.enter("4");
    CHECK_FALSE(solver.playouts().isRunning());
    CHECK(solver.playouts().played() == 0);
}

TEST_CASE("each change in Solve is undone in turn, and a number typed into a cell is one change") {
    Solver solver;
    solver.load(boardOf(someBoard));
    CHECK_FALSE(solver.canUndo());
    solver.choose(2);
    for (const char* text : {"1", "12", "128"}) {
        solver.type(2, text);
    }
    solver.choose(3);
    solver.enter("8");
    solver.enter("");
    solver.clear();
    solver.load(boardOf("000000000000000b"));

    solver.undo();
    CHECK(solver.texts() == TypedTiles{});
    solver.undo();
    CHECK(solver.board() == boardOf("1273000000000000"));
    solver.undo();
    CHECK(solver.board() == boardOf("1270000000000000"));
    CHECK(solver.chosen() == 3);
    solver.undo();
    CHECK(solver.board() == boardOf(someBoard));
    CHECK_FALSE(solver.canUndo());
}

TEST_CASE("a move tried in Solve slides the tiles, leaves the new one to the player, and can be taken back") {
    Solver solver;
    solver.load(boardOf("1120000000000000"));
    solver.tryMove(Direction::Up);
    CHECK_FALSE(solver.canUndo());

    solver.tryMove(Direction::Left);
    CHECK(solver.board() == boardOf("2200000000000000"));
    CHECK(solver.tried() == Direction::Left);
    CHECK(solver.rating().wanted()[0].board == boardOf("2200000000000000"));
    solver.enter("2");
    CHECK(solver.board() == boardOf("2210000000000000"));
    CHECK_FALSE(solver.tried().has_value());
    solver.undo();
    solver.undo();
    CHECK(solver.board() == boardOf("1120000000000000"));

    solver.type(0, "7");
    CHECK_FALSE(solver.canTry(Direction::Down));
}

TEST_CASE_FIXTURE(Page, "a board that was left in Solve is one undo away on the next visit") {
    open(someBoard);
    leave();
    CHECK(pending.empty());
    analysis.solveGame();
    CHECK(solver().board() == game.game().board());
    solver().undo();
    CHECK(solver().board() == boardOf(someBoard));
}

#include "coach/practice/puzzle.hpp"
#include "play/calendar.hpp"
#include "play/game.hpp"
#include "support.hpp"

#include <set>

using namespace twenty48;
using namespace twenty48::practice;

TEST_CASE("each day has a puzzle of its own, whose hints make par" * doctest::test_suite("heavy")) {
    constexpr Day firstDay = 20'819;
    const int days = test::runsLongTests() ? 100 : 15;
    std::set<std::string> boards;
    for (int day = 0; day < days; ++day) {
        const Puzzle puzzle = puzzleOf(dailySeed(firstDay + day));
        CAPTURE(puzzle.date);
        Game game(puzzle.seed, puzzle.board);
        while (game.board().largest() < puzzle.goal) {
            game.move(parMove(game.board()).value());
        }
        CHECK(game.moves() == puzzle.par);
        CHECK(puzzle.par >= 10);
        CHECK(puzzle.par <= 16);
        boards.insert(boardCode(puzzle.board));
    }
    CHECK(boards.size() == days);
}

TEST_CASE("a day's puzzle never changes, since links to it are shared") {
    const Puzzle puzzle = puzzleOf(20270101);
    CHECK(boardCode(puzzle.board) == "7876456530102000");
    CHECK(tileValue(puzzle.goal) == 512);
    CHECK(puzzle.par == 16);
}

TEST_CASE("a puzzle's date is one that exists") {
    CHECK(*parsePuzzleDate("20280229") == 20280229);
    for (const std::string_view text : {"20270229", "20271301", "20270100", "2027-01-01", "270101", "today"}) {
        CAPTURE(text);
        CHECK_FALSE(static_cast<bool>(parsePuzzleDate(text)));
    }
}

#include "coach/practice/first_lesson.hpp"
#include "coach/practice/practice.hpp"
#include "play/controller.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::practice;
using enum Direction;
using test::boardOf;

namespace {

constexpr std::string_view smallCatalogue = "drill corner 1 8760321000000000 down\n"
                                            "drill corner 1 9760321000000000 down\n"
                                            "drill merge 2 8550321000000000 left\n"
                                            "scenario chain 3 7655000000000000\n";
constexpr std::size_t lesson = 0;
constexpr std::size_t corners = 1;
constexpr std::size_t merges = 2;
constexpr std::size_t chains = 3;

// Practice and the game, joined as shell/practice/practice.ts joins them.
struct Table {
    Controller game;
    Practice practice{*decodeCatalogue(smallCatalogue)};
    std::string stored;
    bool showsSets = false;

    Table() { game.newGame(7); }

    void carryOut(const Effects& effects) {
        showsSets = effects.showSets;
        if (!effects.passed.empty()) {
            practice.recall(stored += " " + effects.passed);
        }
        for (const Order& order : effects.orders) {
            const Events events = game.obey(order, 99);
            if (game.isInExercise()) {
                follow(events);
            }
        }
    }

    void follow(const Events& events) {
        if (events.turn || events.undone || events.swapped) {
            carryOut(practice.followGame(board(), static_cast<int>(game.game().moves()), events.direction));
        }
    }

    void open(std::size_t set) { carryOut(practice.open(set)); }
    void next() { carryOut(practice.next()); }
    void play(std::initializer_list<Direction> directions) {
        for (const Direction direction : directions) {
            follow(game.move(direction));
        }
    }

    const Board& board() const { return game.game().board(); }
    Standing standing() const { return practice.card()->verdict.standing; }
    std::size_t doneIn(std::size_t set) const { return practice.doneIn(practice.sets()[set]); }
};

} // namespace

TEST_CASE("a catalogue is written as it is read, and a damaged one is refused") {
    CHECK(encodeCatalogue(*decodeCatalogue(smallCatalogue)) == smallCatalogue);
    CHECK(decodeCatalogue("drill lock 4 8760321000000000 up\r\n")->drills ==
          std::vector<Drill>{{Theme::Lock, 4, boardOf("8760321000000000"), Up}});
    for (const std::string_view line :
         {"drill lock 5 8760321000000000 up", "drill lock 0 8760321000000000 up", "drill lock 1 876032100000000 up",
          "drill lock 1 8760321000000000", "drill room 1 8760321000000000 up", "scenario merge 3 8760321000000000",
          "scenario room 3 8760321000000000 up", "quiz lock 1 8760321000000000 up", "\n"}) {
        CAPTURE(line);
        CHECK_FALSE(decodeCatalogue(line).has_value());
    }
}

TEST_CASE("an id outlasts a new orientation, theme and level") {
    const std::string id = idOf(Drill{Theme::Corner, 1, boardOf("8760321000000000"), Down});
    // From a second implementation. Players have such ids stored.
    CHECK(id == "dhboe6");
    CHECK(idOf(Drill{Theme::Lock, 3, boardOf("0000001600270038"), Left}) == id);
    CHECK(idOf(Drill{Theme::Corner, 1, boardOf("8760321000000001"), Down}) != id);
    CHECK(idOf(Scenario{Goal::Lock, 3, boardOf("8760321000000000")}) != id);
}

TEST_CASE("a wrong move is told its fault, holds the board, and can be tried again") {
    Table table;
    table.open(merges);
    CHECK(table.board() == boardOf("8550321000000000"));
    table.play({Up});
    CHECK(table.standing() == Standing::Open);
    CHECK_FALSE(table.practice.card()->canRetry);

    table.play({Right, Left});
    CHECK(table.game.game().moves() == 1);
    CHECK(table.standing() == Standing::Failed);
    CHECK(table.practice.card()->verdict.detail.code == "reason.leavesCorner");
    CHECK(table.stored.empty());

    SUBCASE("by Try again") {
        table.carryOut(table.practice.retry());
    }
    SUBCASE("by Undo") {
        table.follow(table.game.undo());
    }
    CHECK(table.board() == boardOf("8550321000000000"));
    CHECK(table.standing() == Standing::Open);
    table.play({Left});
    CHECK(table.standing() == Standing::Passed);
    CHECK(table.doneIn(merges) == 1);
}

TEST_CASE("a set goes through what is not done, and starts over once all is") {
    Table table;
    table.open(corners);
    table.next();
    CHECK(table.practice.card()->number == 2);
    CHECK(table.practice.card()->isLast);
    table.play({Down});
    table.next();
    CHECK(table.showsSets);
    CHECK_FALSE(table.game.isInExercise());
    CHECK(table.practice.suggestedSet() == corners);

    table.open(corners);
    CHECK(table.practice.card()->number == 1);
    CHECK(table.practice.card()->isLast);
    table.play({Down});
    CHECK(table.practice.suggestedSet() == merges);

    table.open(corners);
    CHECK_FALSE(table.practice.card()->isLast);

    Table tomorrow;
    tomorrow.practice.recall("zzzzzz" + table.stored);
    CHECK(tomorrow.doneIn(corners) == 2);
    CHECK(tomorrow.doneIn(merges) == 0);
}

TEST_CASE("a scenario ends at its goal, or at its limit") {
    Table table;
    table.open(chains);
    table.play({Left, Left});
    CHECK(table.standing() == Standing::Open);
    SUBCASE("goal") {
        table.play({Left});
        CHECK(table.board().at(0, 0) == 8);
        CHECK(table.standing() == Standing::Passed);
    }
    SUBCASE("limit") {
        table.play({Down, Left});
        CHECK(table.game.game().moves() == 3);
        CHECK(table.standing() == Standing::Failed);
    }
}

TEST_CASE("the first lesson does what it says, and then gives the game back") {
    Table table;
    const Board waiting = table.board();
    const auto moves = [&](Direction direction) { return slide(table.board(), direction).moved; };
    const auto keepsCorner = [&](Direction direction) { return slide(table.board(), direction).board.at(0, 0) == 6; };
    const auto pass = [&](std::initializer_list<Direction> directions) {
        CHECK(table.standing() == Standing::Open);
        table.play(directions);
        CHECK(table.standing() == Standing::Passed);
    };
    table.open(lesson);
    CHECK(std::ranges::count(table.board().cells, 3) == 2);
    pass({Left});
    CHECK(table.board().at(0, 1) == 4);

    table.next();
    pass({Left});
    CHECK((keepsCorner(Left) && keepsCorner(Up)));

    table.next();
    CHECK_FALSE(keepsCorner(Right));
    pass({Up});
    CHECK(boardCode(table.board()).starts_with("6543"));

    table.next();
    pass({Right});
    CHECK(table.game.game().score() == 8);
    CHECK((keepsCorner(Left) && keepsCorner(Up) && keepsCorner(Right)));

    table.next();
    CHECK_FALSE((moves(Left) || moves(Up) || moves(Right)));
    pass({Down, Up});
    CHECK(table.board().at(0, 0) == 6);

    table.next();
    CHECK_FALSE(table.showsSets);
    CHECK(table.board() == waiting);
    CHECK(table.doneIn(lesson) == 5);
}

TEST_CASE("no step of the lesson is passed by a move that it did not ask for") {
    // The two 8s merge either way.
    const std::vector<std::vector<Direction>> asked{{Left, Right}, {Left}, {Up}, {Right}, {Up}};
    for (std::size_t step = 0; step < asked.size(); ++step) {
        for (const Direction direction : allDirections) {
            Table table;
            table.open(lesson);
            for (std::size_t skipped = 0; skipped < step; ++skipped) {
                table.next();
            }
            if (step == 4) {
                table.play({Down});
            }
            table.play({direction});
            INFO(step, " ", nameOf(direction));
            CHECK((table.standing() == Standing::Passed) == (std::ranges::count(asked[step], direction) == 1));
        }
    }
}

TEST_CASE("the game in play comes back whole, and gains nothing from an exercise") {
    Table table;
    Controller untouched;
    untouched.newGame(7);
    for (int move = 0; untouched.game().moves() < 50; ++move) {
        untouched.move(allDirections[move % 4]);
        table.game.move(allDirections[move % 4]);
    }
    table.game.beginExercise(1, boardOf("aa00000000000000"));
    CHECK_FALSE(table.game.move(Left).won);
    CHECK(table.game.phase() == Phase::Playing);
    table.game.beginExercise(1, boardOf("0345456734564567"));
    CHECK_FALSE(table.game.move(Left).over);
    CHECK(table.game.phase() == Phase::Over);
    CHECK(table.game.isWorthKeeping());
    CHECK(table.game.best() == untouched.best());

    SUBCASE("on leaving") {
        table.carryOut(table.practice.leave());
        CHECK(table.game.game().record() == untouched.game().record());
        CHECK(table.game.undo().undone);
        untouched.undo();
        CHECK(table.board() == untouched.game().board());
    }
    SUBCASE("and a new game keeps no exercise as a finished game") {
        table.game.newGame(8);
        CHECK_FALSE(table.game.isInExercise());
        CHECK_FALSE(table.game.lastFinished(GameKind::Practice).has_value());
    }
}

TEST_CASE("a hint in an exercise is its answer") {
    Table table;
    for (const std::size_t set : {lesson, corners, merges, chains}) {
        CAPTURE(set);
        for (table.open(set); table.practice.card(); table.next()) {
            while (table.standing() == Standing::Open) {
                table.game.requestHint();
                table.carryOut(table.practice.answer(table.game.awaitedSearch()));
                table.play({table.game.hint().value()});
            }
            CHECK(table.standing() == Standing::Passed);
        }
    }
}

TEST_CASE("a theme's drills open at its first level that is not done") {
    Table table;
    table.practice = Practice(*decodeCatalogue(std::string(smallCatalogue) + "drill merge 3 9550321000000000 left\n"));
    for (const std::string_view board : {"8550321000000000", "9550321000000000", "9550321000000000"}) {
        table.carryOut(table.practice.openDrills(Theme::Merge));
        CHECK(table.board() == boardOf(board));
        table.play({Left});
    }
}

TEST_CASE("a puzzle has the same tiles at every try, and its line remembers help from an earlier one") {
    Table table;
    const auto solve = [&] {
        while (table.standing() == Standing::Open) {
            CHECK_FALSE(table.practice.card()->line);
            table.play({parMove(table.board()).value()});
        }
        return table.practice.card()->line.value().code;
    };
    table.carryOut(table.practice.openPuzzle(20270101));
    CHECK(solve() == "puzzle.unaidedLine");
    CHECK(table.practice.card()->verdict.detail.code == "puzzle.onPar");
    const Board solved = table.board();

    table.practice.noteHelp();
    table.carryOut(table.practice.retry());
    CHECK(solve() == "puzzle.aidedLine");
    CHECK(table.board() == solved);
    CHECK(table.stored.empty());
}

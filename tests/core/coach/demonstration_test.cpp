#include "coach/analysis/stories.hpp"
#include "coach/page.hpp"
#include "report/words.hpp"

using namespace twenty48;
using namespace twenty48::test;
using enum Direction;

namespace {

// Up leaves one empty cell, in which a 2 ends the game.
constexpr std::string_view crisis = "2301125247311462";

struct Warned : Page {
    explicit Warned(Seed seed = 1) {
        game.newGame(seed, boardOf(crisis));
        analysis.setGuided(true);
        settle();
        answer(pending.front(), Up);
        game.move(Up);
        settle();
        analysis.showMe(true);
        answerAll();
    }

    Demonstration& shown() {
        REQUIRE(analysis.demonstration() != nullptr);
        return *analysis.demonstration();
    }
};

std::string told(const Sentences& sentences) {
    std::string text;
    for (const Message& sentence : sentences) {
        text += (text.empty() ? "" : " ") + word(sentence);
    }
    return text;
}

} // namespace

TEST_CASE_FIXTURE(Warned, "Show me plays the risk that was warned of, and then four moves from the best") {
    CHECK(told(headingOf(shown())) == "Moving up: 5%. 90% risk that the new tile ends the game.");
    shown().stepForward();
    CHECK(told(storyOf(shown())) == "Move 1: up. New 2 at row 4, column 3. That is the tile to fear. No more moves.");
    shown().stepForward();
    CHECK(told(headingOf(shown())).starts_with("Now the best move, right: 90%."));
    CHECK(shown().frame().line->start == boardOf(crisis));

    shown().toggle();
    for (settle(); wakeAt; settle()) {
        analysis.wake(*wakeAt);
    }
    const auto& steps = shown().frame().line->steps;
    CHECK(shown().frame().position == steps.size());
    CHECK((steps.size() == 4 || !canMove(steps.back().board)));

    analysis.leaveDemonstration();
    settle();
    CHECK(game.isWarned());
    CHECK(game.game().moves() == 0);
}

TEST_CASE("Show me is the same whatever tiles the game has coming") {
    Warned first(1);
    for (Seed seed = 2; seed < 6; ++seed) {
        CHECK(Warned(seed).shown().finders().back().line() == first.shown().finders().back().line());
    }
}

TEST_CASE("each new tile of a line is the one that leaves the chance nearest to the move's own") {
    const Board board = boardOf(someBoard);
    LineFinder finder(board, ratingOf(board), Down, std::nullopt);
    for (WantedRating& outcome : finder.wanted()) {
        outcome.rating = Rating{};
        const double chance = outcome.board.cells[6] == 1 ? 0.88 : 0.5;
        outcome.rating->moves[indexOf(Up)] = MoveRating{outcome.board.cells[0] == 1 ? 0.99 : chance};
    }
    finder.takeAnswers();
    CHECK(finder.line().lastBoard() == boardOf("0000001000001200"));
    CHECK(finder.wanted().front().board.cells[2] == 1);
}

TEST_CASE_FIXTURE(Warned, "another move can be shown, and the best one alone") {
    shown().choose(Right);
    answerAll();
    CHECK(shown().finders().size() == 1);
    CHECK(shown().frame().move == Right);
}

TEST_CASE_FIXTURE(Page, "nothing is shown without a rating, or of a dead board") {
    open(someBoard);
    analysis.showMe(true);
    CHECK(analysis.demonstration() == nullptr);
    open("1212212112122121");
    answerAll();
    analysis.showMe(true);
    CHECK(analysis.demonstration() == nullptr);
}

// From a lost game back to where it was lost: the turning point, the second chance, and the lists that lead there.
#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;

namespace {

// A game that stood at 90% until one move, and at 5% after it.
struct LostGame : Page {
    static constexpr std::size_t fatal = 41;
    Replay replay;

    LostGame() {
        lose();
        replay = replayOf(game.game().record());
    }

    void rateAll() {
        for (settle(); !pending.empty(); settle()) {
            const auto [id, board] = pending.front();
            const bool isFatal = board == replay.boardAt(fatal);
            Rating rating = ratingOf(board, isFatal ? std::optional(replay.steps[fatal].direction) : std::nullopt);
            for (auto& move : rating.moves) {
                move = move && board.tileSum() > replay.boardAt(fatal).tileSum() ? MoveRating{0.05} : move;
            }
            analysis.receive(id, rating);
        }
    }

    std::string record() const { return encodeRecord(game.game().record()); }
};

} // namespace

TEST_CASE_FIXTURE(LostGame, "a review opens at the turning point, unless the player has moved on") {
    std::size_t expected = fatal;
    open(record());
    SUBCASE("left alone") {}
    SUBCASE("moved") {
        reviewer().goTo(expected = 3);
    }
    rateAll();
    CHECK(reviewer().cursor() == expected);
    CHECK(reviewer().listedFaults(false) == std::vector{fatal});
    CHECK(reviewer().listedFaults(true).empty());
}

TEST_CASE_FIXTURE(LostGame, "a second chance is practice from the turning point, and has had no help") {
    analysis.seekSecondChance(record());
    rateAll();
    CHECK(analysis.mode() == Mode::None);
    CHECK(game.game().record().practiceStart == replay.boardAt(fatal));
    CHECK_FALSE(isAssisted());
    CHECK(reported.size() == 1);
}

TEST_CASE_FIXTURE(LostGame, "a second chance goes twenty moves back where no move is to blame") {
    analysis.seekSecondChance(record());
    answerAll();
    CHECK(game.game().board() == replay.boardAt(replay.steps.size() - 20));
}

TEST_CASE_FIXTURE(LostGame, "a second chance does not replace a game that began meanwhile") {
    analysis.seekSecondChance(record());
    settle();
    game.newGame(9);
    rateAll();
    CHECK_FALSE(game.game().isPractice());
}

TEST_CASE("the chart zooms about the cursor, and follows it only when it leaves") {
    ChartWindow window(900);
    const auto shown = [&] { return std::pair<int, int>(window.first(), window.last()); };
    window.zoomIn(500);
    CHECK(shown() == std::pair(350, 650));
    window.follow(650);
    CHECK(shown() == std::pair(350, 650));
    window.follow(890);
    CHECK(shown() == std::pair(600, 900));
    window.zoomIn(10);
    window.zoomIn(10);
    CHECK(shown() == std::pair(0, 40));
    CHECK_FALSE(window.canZoomIn());
    for (int times = 0; times < 3; ++times) {
        window.zoomOut(10);
    }
    CHECK(shown() == std::pair(0, 900));
    CHECK_FALSE(window.canZoomOut());
}

#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;
using enum Direction;

namespace {

// Every direction moves on this board, and on the next few.
constexpr std::string_view start = "0000012003400000";

struct Guided : Page {
    Guided() {
        begin(start);
        analysis.setGuided(true);
        settle();
    }

    void begin(std::string_view board) {
        game.newGame(1, boardOf(board));
        settle();
    }

    void press(std::initializer_list<Direction> directions) {
        for (const Direction direction : directions) {
            game.move(direction);
            settle();
        }
    }

    void beWarnedOf(Direction direction) {
        answer(pending.at(0), direction);
        press({direction});
        REQUIRE(guide().warning().has_value());
    }

    void playOn() {
        analysis.tell<&Analysis::guidedPlay, &GuidedPlay::playOn>();
        settle();
    }

    GuidedPlay& guide() {
        REQUIRE(analysis.guidedPlay() != nullptr);
        return *analysis.guidedPlay();
    }

    // Whether the game is just what these moves make of it without a guide.
    bool hasPlayed(std::initializer_list<Direction> directions) const {
        Game plain(1, game.game().record().practiceStart);
        for (const Direction direction : directions) {
            plain.move(direction);
        }
        return game.game().board() == plain.board() && game.game().record().actions == plain.record().actions;
    }
};

} // namespace

TEST_CASE_FIXTURE(Guided, "guided play lets a sound move through, and marks every game that it is on for") {
    answer(pending.at(0), Down);
    press({Left});
    CHECK(hasPlayed({Left}));
    CHECK_FALSE(guide().warning().has_value());
    CHECK(isAssisted());
    begin(start);
    CHECK(isAssisted());

    analysis.setGuided(false);
    settle();
    begin(start);
    CHECK(pending.empty());
    CHECK(game.move(Down).turn.has_value());
    CHECK_FALSE(isAssisted());
}

TEST_CASE_FIXTURE(Guided, "a mistake draws no tile until the player plays on, and further moves do not answer") {
    beWarnedOf(Down);
    CHECK(guide().warning()->move == Down);
    CHECK(game.move(Left).refused);
    press({Down, Up});
    CHECK(hasPlayed({}));

    playOn();
    playOn();
    CHECK(hasPlayed({Down}));
    CHECK_FALSE(guide().warning().has_value());
    CHECK_FALSE(guide().hasTakenBack());
}

TEST_CASE_FIXTURE(Guided, "a mistake that is taken back leaves no trace, and is warned of again") {
    beWarnedOf(Down);
    SUBCASE("by the warning's button") {
        guide().takeBack();
    }
    SUBCASE("by Undo") {
        CHECK(game.canUndo());
        game.undo();
    }
    SUBCASE("by Hint") {
        game.requestHint();
        CHECK(game.awaitedSearch() != 0);
    }
    settle();
    CHECK(guide().hasTakenBack());
    CHECK_FALSE(guide().warning().has_value());
    press({Down});
    CHECK(guide().warning().has_value());
    guide().takeBack();
    settle();
    press({Left});
    CHECK(hasPlayed({Left}));
    CHECK_FALSE(guide().hasTakenBack());
}

TEST_CASE_FIXTURE(Guided, "moves made ahead of their ratings are each judged, in order") {
    press({Left, Up, Right, Down});
    CHECK(hasPlayed({}));
    CHECK(guide().isChecking());
    answer(pending.at(0));
    CHECK(hasPlayed({Left}));

    SUBCASE("all are sound") {
        answerAll();
        CHECK(hasPlayed({Left, Up, Right, Down}));
    }
    SUBCASE("those behind a mistake go") {
        answer(pending.at(0), Up);
        CHECK(hasPlayed({Left}));
        playOn();
        answerAll();
        CHECK(hasPlayed({Left, Up}));
    }
    SUBCASE("Undo takes the last") {
        game.undo();
        answerAll();
        CHECK(hasPlayed({Left, Up, Right}));
    }
    SUBCASE("a hint waits its turn") {
        game.requestHint();
        CHECK(game.awaitedSearch() == 0);
        answerAll();
        CHECK(hasPlayed({Left, Up, Right, Down}));
        CHECK(game.awaitedSearch() != 0);
    }
    SUBCASE("leaving guided play loses none") {
        analysis.setGuided(false);
        settle();
        CHECK(hasPlayed({Left, Up, Right, Down}));
    }
    SUBCASE("nor does an engine that stops") {
        analysis.followEngine(false);
        settle();
        CHECK(hasPlayed({Left, Up, Right, Down}));
    }
    SUBCASE("nor a dialog") {
        game.setPaused(PauseReason::Dialog, true);
        answerAll();
        CHECK(hasPlayed({Left}));
        game.setPaused(PauseReason::Dialog, false);
        answerAll();
        CHECK(hasPlayed({Left, Up, Right, Down}));
    }
    SUBCASE("a new game has none of them") {
        begin(start);
        answerAll();
        CHECK(hasPlayed({}));
    }
}

TEST_CASE_FIXTURE(Guided, "without a rating, moves go through and the guide says that it is blind") {
    CHECK_FALSE(guide().isBlind());
    SUBCASE("the engine is loading") {
        analysis.followEngine(false);
    }
    SUBCASE("the rating failed") {
        fail(pending.at(0));
    }
    CHECK(guide().isBlind());
    press({Down});
    CHECK(hasPlayed({Down}));

    analysis.followEngine(true);
    beWarnedOf(Up);
}

TEST_CASE_FIXTURE(Guided, "a blocked move needs no rating") {
    begin("1200000000000000");
    press({Up});
    CHECK_FALSE(game.heldMove().has_value());
}

TEST_CASE_FIXTURE(Guided, "the move that would end the game can be taken back") {
    begin("0345456756786789");
    beWarnedOf(Left);
    CHECK(game.phase() == Phase::Playing);
    playOn();
    CHECK(game.phase() == Phase::Over);
    CHECK(pending.empty());
}

TEST_CASE_FIXTURE(Guided, "moves that wait behind a win do not follow it") {
    begin("aa00000000000000");
    press({Left, Down});
    answerAll();
    CHECK(game.phase() == Phase::Won);
    game.keepPlaying();
    answerAll();
    CHECK(hasPlayed({Left}));
}

TEST_CASE_FIXTURE(Guided, "a warning outlasts a host's pause, and cannot be answered in it") {
    beWarnedOf(Down);
    pauseByHost(true);
    playOn();
    game.undo();
    pauseByHost(false);
    CHECK(hasPlayed({}));
    playOn();
    CHECK(hasPlayed({Down}));
}

TEST_CASE_FIXTURE(Guided, "leaving guided play, or autoplay, takes back a mistake; autoplay is not judged") {
    beWarnedOf(Down);
    SUBCASE("leaving") {
        analysis.setGuided(false);
        settle();
        press({Left});
    }
    SUBCASE("autoplay") {
        analysis.autoplay()->toggle();
        settle();
        analysis.wake(0);
        settle();
        game.receiveAdvice(game.awaitedSearch(), Left);
        settle();
        CHECK_FALSE(guide().warning().has_value());
    }
    CHECK(hasPlayed({Left}));
    CHECK(pending.empty());
}

TEST_CASE_FIXTURE(Guided, "an exercise takes back a mistake, and is not guided") {
    beWarnedOf(Down);
    game.beginExercise(1, boardOf(start));
    settle();
    CHECK_FALSE(guide().warning().has_value());
    CHECK(game.move(Down).turn.has_value());
    game.endExercise();
    answerAll();
    CHECK(hasPlayed({}));
}

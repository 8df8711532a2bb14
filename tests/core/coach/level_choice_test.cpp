#include "coach/analysis/stories.hpp"
#include "coach/page.hpp"
#include "report/words.hpp"

#include <fstream>
#include <sstream>

using namespace twenty48;
using namespace twenty48::test;

namespace {

// The page chooses the level, and has no level's file yet.
struct FreshPage : Page {
    FreshPage() { analysis.levels().choose(std::nullopt); }

    void give(Level level) {
        std::ostringstream bytes;
        const std::string path =
            TWENTY48_SOURCE_DIR "/core/engine/shipped/level-" + std::string(nameOf(level)) + ".bin";
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        analysis.levels().give(bytes.str());
        answerAll();
    }

    std::string caption() { return word(captionOf(solver().rating().shown().value().rating)); }
};

} // namespace

TEST_CASE_FIXTURE(FreshPage, "a rating waits for the one level that it needs, and follows a change of level") {
    CHECK_FALSE(wantedLevel);
    open(someBoard);
    CHECK(pending.empty());
    CHECK(wantedLevel == Level::Beginner);
    give(Level::Beginner);
    CHECK(caption() == "A beginner's chance of 512. Nothing hangs on this move.");

    analysis.levels().setUsual(Level::Casual);
    give(Level::Casual);
    CHECK(caption().starts_with("A casual player's chance of 2048"));

    analysis.levels().choose(Level::Expert);
    answerAll();
    CHECK(caption().starts_with("Chance of 4096 if you then follow hints"));
}

TEST_CASE_FIXTURE(FreshPage, "the casual level stands in for one that did not come, until it does") {
    open(someBoard);
    analysis.levels().miss(Level::Beginner);
    settle();
    CHECK(wantedLevel == Level::Casual);
    give(Level::Casual);
    CHECK(caption().starts_with("A casual"));
    give(Level::Beginner);
    CHECK(caption().starts_with("A beginner"));
}

TEST_CASE_FIXTURE(FreshPage, "a lost game is reviewed at its own level, and one in play at the player's") {
    analysis.levels().setUsual(Level::Strong);
    open(recordOf(1, 20));
    CHECK(wantedLevel == Level::Strong);

    lose();
    REQUIRE(tileValue(game.game().board().largest()) <= 512);
    open(encodeRecord(game.game().record()));
    give(Level::Beginner);
    CHECK(reviewer().review().level() == Level::Beginner);

    analysis.levels().choose(Level::Casual);
    give(Level::Casual);
    CHECK(reviewer().review().isComplete());
    CHECK(reviewer().review().level() == Level::Casual);
}

TEST_CASE_FIXTURE(FreshPage, "guided play holds no move for a level that is still to come") {
    analysis.setGuided(true);
    settle();
    game.move(quickHint(game.game().board()).value());
    settle();
    CHECK(game.game().moves() == 1);
    CHECK(analysis.guidedPlay()->isBlind());
}

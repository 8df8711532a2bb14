#include "play/controller.hpp"

#include "play/quick_hint.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::test;

namespace {

Controller practising(std::string_view code) {
    Controller controller;
    controller.newGame(1, boardOf(code));
    return controller;
}

Events playQuickly(Controller& controller) {
    return controller.move(quickHint(controller.game().board()).value());
}

Events autoplayOnce(Controller& controller, std::optional<Direction> advice = std::nullopt) {
    controller.requestAutoplayMove("expert");
    return controller.receiveAdvice(controller.awaitedSearch(), advice);
}

Events randomCommand(Controller& controller, Rng& rng) {
    constexpr std::array reasons{PauseReason::Dialog, PauseReason::HiddenTab, PauseReason::Host};
    switch (rng.below(16)) {
    case 0:
        return rng.below(4) == 0 ? controller.newGame(7, boardOf("aa45345645675670")) : Events{};
    case 1:
        return controller.undo();
    case 2:
        return controller.keepPlaying();
    case 3:
        return controller.requestHint();
    case 4:
        return controller.requestAutoplayMove("expert");
    case 7:
        return controller.receiveAdvice(controller.awaitedSearch(), std::nullopt);
    case 5:
    case 6:
        return controller.setPaused(reasons[rng.below(3)], rng.below(5) == 0);
    default:
        return controller.move(allDirections[rng.below(4)]);
    }
}

} // namespace

TEST_CASE("making 2048 waits for a choice, once a game") {
    Controller controller = practising("aa00000000000000");
    CHECK(controller.move(Direction::Left).won);
    CHECK(controller.phase() == Phase::Won);
    CHECK_FALSE(controller.move(Direction::Down).direction);

    SUBCASE("Keep playing") {
        controller.keepPlaying();
        CHECK(controller.move(Direction::Down).turn);
    }
    SUBCASE("Undo, and 2048 again") {
        CHECK(controller.undo().undone);
        CHECK_FALSE(controller.move(Direction::Left).won);
        CHECK(controller.game().board().largest() == winningExponent);
    }
    CHECK(controller.phase() == Phase::Playing);

    controller.newGame(1, boardOf("aa00000000000000"));
    CHECK(controller.move(Direction::Left).won);
}

TEST_CASE("a practice board that holds 2048 shows no win") {
    CHECK_FALSE(practising("aa0000000000000b").move(Direction::Left).won);
}

TEST_CASE("one move can win and end the game") {
    Controller controller = practising("aa56345645675678");
    const Events events = controller.move(Direction::Left);
    CHECK((events.won && events.over && events.started && events.stopped));
    CHECK(controller.phase() == Phase::Over);
    CHECK_FALSE(controller.undo().undone);
    controller.keepPlaying();
    CHECK(controller.phase() == Phase::Over);
}

TEST_CASE("play resumes only when every reason to pause has ended") {
    Controller controller = practising("1100000000000000");
    controller.move(Direction::Left);
    controller.setPaused(PauseReason::Host, true);
    controller.setPaused(PauseReason::Dialog, true);
    controller.setPaused(PauseReason::Dialog, false);
    CHECK(controller.phase() == Phase::Paused);
    CHECK_FALSE(controller.move(Direction::Down).direction);
    CHECK_FALSE(controller.undo().undone);
    controller.requestHint();
    CHECK(controller.awaitedSearch() == 0);
    controller.setPaused(PauseReason::Host, false);
    CHECK(controller.move(Direction::Down).turn);
}

TEST_CASE("the best score only rises, and only in an ordinary game") {
    Controller controller = practising("9900000000000000");
    controller.move(Direction::Left);
    CHECK(controller.best() == 0);

    controller.newGame(1);
    while (playQuickly(controller).turn->slide.points == 0) {
    }
    const std::uint32_t best = controller.game().score();
    controller.undo();
    controller.offerBest(1);
    CHECK(controller.best() == best);

    autoplayOnce(controller);
    for (int move = 0; move < 30; ++move) {
        playQuickly(controller);
    }
    CHECK(controller.game().score() > best);
    CHECK(controller.best() == best);
}

TEST_CASE("only the awaited answer becomes a hint") {
    Controller controller = practising("1200000000000000");
    controller.requestHint();
    const std::uint32_t stale = controller.awaitedSearch();
    controller.requestHint();
    CHECK(controller.awaitedSearch() == stale);
    controller.move(Direction::Down);
    controller.undo();
    controller.requestHint();
    CHECK_FALSE(controller.receiveAdvice(stale, Direction::Down).hinted);
    CHECK(controller.receiveAdvice(controller.awaitedSearch(), Direction::Down).hinted);
    CHECK(controller.hint() == Direction::Down);

    controller.move(Direction::Left);
    CHECK(controller.hint() == Direction::Down);
    controller.move(Direction::Right);
    CHECK_FALSE(controller.hint());
}

TEST_CASE("a hint keeps its source, and a stand-in does not advise an end that another move avoids") {
    // No move merges, so the quick hint takes the first. After up or down any new tile ends the game, and left is safe.
    Controller controller;
    controller.newGame(1, test::boardOf("7521537207163463"));
    for (const auto& [source, hint] : {std::pair("quick", Direction::Up), std::pair("loading", Direction::Left)}) {
        controller.requestHint();
        controller.receiveAdvice(controller.awaitedSearch(), std::nullopt, source);
        CHECK(controller.hintSource() == source);
        CHECK(controller.hint() == hint);
    }
}

TEST_CASE("an illegal answer gives way to the quick hint") {
    Controller controller = practising("1200000000000000");
    controller.requestHint();
    CHECK_FALSE(controller.game().isAssisted());
    controller.receiveAdvice(controller.awaitedSearch(), Direction::Up);
    // Right and down both merge nothing, and right comes first.
    CHECK(controller.hint() == Direction::Right);
    CHECK(controller.game().isAssisted());
}

TEST_CASE("autoplay runs through a win, and stops for the player or a hidden tab") {
    Controller controller = practising("aa00000000000000");
    controller.setAutoplay(true);
    CHECK(autoplayOnce(controller, Direction::Left).won);
    CHECK(controller.phase() == Phase::Playing);

    controller.requestAutoplayMove("expert");
    const std::uint32_t search = controller.awaitedSearch();
    SUBCASE("the player moves") {
        controller.move(Direction::Up);
    }
    SUBCASE("the tab is hidden") {
        controller.setPaused(PauseReason::HiddenTab, true);
        controller.setPaused(PauseReason::HiddenTab, false);
    }
    CHECK_FALSE(controller.isAutoplaying());
    CHECK_FALSE(controller.receiveAdvice(search, Direction::Down).turn);
}

TEST_CASE("the last finished game of each kind outlasts any new game") {
    Controller controller;
    const auto finish = [&] {
        while (!controller.game().isOver()) {
            playQuickly(controller);
        }
        return controller.game().record();
    };
    controller.newGame(1);
    finish();
    controller.newGame(2);
    const Record own = finish();
    controller.newGame(3);
    autoplayOnce(controller);
    const Record autoplayed = finish();
    controller.newGame(4, boardOf("0345456756786789"));
    const Record practice = finish();

    // Neither a game that is left alive nor one without a move takes a place.
    controller.newGame(5);
    playQuickly(controller);
    controller.newGame(6, boardOf("1212212112122121"));
    controller.newGame(7);
    CHECK(controller.lastFinished(GameKind::Own).value().record() == own);
    CHECK(controller.lastFinished(GameKind::Autoplayed).value().record() == autoplayed);
    CHECK(controller.lastFinished(GameKind::Practice).value().record() == practice);
}

TEST_CASE("only a long game that is still alive is worth asking about") {
    Controller controller;
    controller.newGame(1);
    while (!controller.game().isOver()) {
        CHECK(controller.isWorthKeeping() == (controller.game().moves() >= 50));
        playQuickly(controller);
    }
    CHECK(controller.game().moves() > 50);
    CHECK_FALSE(controller.isWorthKeeping());
}

TEST_CASE("start and stop alternate under any commands") {
    Controller controller;
    controller.newGame(1);
    Rng rng(5);
    int starts = 0;
    int stops = 0;
    for (int command = 0; command < 20000; ++command) {
        const Events events = randomCommand(controller, rng);
        starts += static_cast<int>(events.started);
        REQUIRE(starts - stops <= 1);
        stops += static_cast<int>(events.stopped);
        REQUIRE(starts - stops >= 0);
        REQUIRE((starts == stops || controller.phase() == Phase::Playing));
    }
    CHECK(starts > 200);
}

#include "play/controller.hpp"
#include "support.hpp"
#include "view/layout.hpp"
#include "view/scene.hpp"

#include <cmath>

using namespace twenty48;
using namespace twenty48::test;
using namespace twenty48::view;

namespace {

Cue cueOf(const Events& events, const Controller& controller) {
    return {.board = controller.game().board(),
            .hint = controller.hint(),
            .autoplaying = controller.isAutoplaying(),
            .moved = events.turn ? events.direction : std::nullopt,
            .blocked = events.turn ? std::nullopt : events.direction,
            .spawnCell = events.turn ? events.turn->spawn.cell : std::uint8_t{0},
            .newGame = events.newGame,
            .undone = events.undone,
            .hinted = events.hinted};
}

} // namespace

TEST_CASE("tiles rest on whole pixels, centred on the board") {
    for (int side = 100; side <= 4096; side += 7) {
        const BoardLayout layout(side);
        CHECK(layout.offset(3) == std::floor(layout.offset(3)));
        CHECK(std::abs(layout.side - layout.offset(3) - layout.tile - layout.offset(0)) <= 1);
        CHECK(layout.offset(0) > 0);
    }
}

TEST_CASE("a still board is its tiles, at full size in their cells") {
    const std::vector<Sprite> expected{{.exponent = 1, .column = 2, .row = 0}, {.exponent = 11, .column = 0, .row = 3}};
    CHECK(Motion::still(boardOf("001000000000b000")).spritesAt(0) == expected);
}

TEST_CASE("a move slides, pops, and ends on the real board") {
    Game game(1, boardOf("0011000000000000"));
    const Turn turn = game.move(Direction::Left).value();
    const Motion motion = Motion::playing(turn);
    CHECK(motion.spritesAt(0) == Motion::still(turn.before).spritesAt(0));

    const Sprite sliding = motion.spritesAt(30).back();
    CHECK((sliding.exponent == 1 && sliding.column > 0 && sliding.column < 3));
    const Sprite popping = motion.spritesAt(170).back();
    CHECK((popping.exponent == 2 && popping.column == 0 && popping.scale > 1.1F));
    const Sprite appearing = motion.spritesAt(90).front();
    CHECK((appearing.scale > 0 && appearing.scale < 1));

    CHECK(motion.spritesAt(motion.duration()) == Motion::still(game.board()).spritesAt(0));
    CHECK(Motion::rewinding(turn).spritesAt(1000) == Motion::still(turn.before).spritesAt(0));
}

TEST_CASE("the scene catches up with any burst of commands, and then asks for no more frames") {
    Controller controller;
    Scene scene;
    scene.follow(cueOf(controller.newGame(1), controller));
    Rng rng(6);
    double now = 0;
    for (int burst = 0; burst < 40 && !controller.game().isOver(); ++burst) {
        scene.follow(cueOf(controller.move(allDirections[rng.below(4)]), controller));
        if (rng.below(3) == 0) {
            scene.follow(cueOf(controller.undo(), controller));
        }
        const auto atRest = Motion::still(controller.game().board()).spritesAt(0);
        CHECK(scene.pictureAt(now, true).sprites == atRest);
        CHECK_FALSE(scene.pictureAt(now, true).needsAnotherFrame);
        CHECK(scene.pictureAt(now, false).needsAnotherFrame);
        now += 300;
        CHECK(scene.pictureAt(now, false).sprites == atRest);
        CHECK_FALSE(scene.pictureAt(now, false).needsAnotherFrame);
    }
}

TEST_CASE("autoplay is animated only while it is slow enough to follow") {
    Controller controller;
    Scene scene;
    scene.follow(cueOf(controller.newGame(1), controller));
    controller.setAutoplay(true);
    double now = 0;
    for (const double interval : {250, 16, 33, 100}) {
        controller.requestAutoplayMove("quick");
        scene.follow(cueOf(controller.receiveAdvice(controller.awaitedSearch(), std::nullopt), controller));
        now += interval;
        CHECK(scene.pictureAt(now, false).needsAnotherFrame == (interval >= 100));
    }
}

TEST_CASE("a scene that joins a game late starts at rest, and can follow the undo of a move that it never saw") {
    Scene scene;
    CHECK(scene.follow({.board = boardOf("2000000000000001")}));
    const Picture first = scene.pictureAt(0, false);
    CHECK(first.sprites == std::vector<Sprite>{{2, 0, 0}, {1, 3, 3}});
    CHECK_FALSE(first.needsAnotherFrame);
    CHECK_FALSE(scene.follow({.board = boardOf("2000000000000001")}));

    CHECK(scene.follow({.board = boardOf("0011000000000000"), .undone = true}));
    CHECK(scene.pictureAt(16, false).sprites == std::vector<Sprite>{{1, 2, 0}, {1, 3, 0}});
}

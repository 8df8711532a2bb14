#include "support.hpp"
#include "view/milestones.hpp"
#include "view/scene.hpp"

using namespace twenty48;
using namespace twenty48::test;
using namespace twenty48::view;

namespace {

Festivity festivityAt(const Celebration& celebration, float elapsed) {
    Festivity festivity;
    celebration.addTo(festivity, elapsed);
    return festivity;
}

bool isQuiet(const Festivity& festivity) {
    return festivity.ripples.empty() && festivity.confetti.empty() && festivity.glow == 0 && festivity.edgeGlow == 0;
}

// A scene whose last move made 2048 in the top right corner.
Scene justWon() {
    Scene scene;
    scene.follow({.board = boardOf("aa00000000000000")});
    scene.follow({.board = boardOf("000b000000000001"), .moved = Direction::Right, .spawnCell = 15, .won = true});
    return scene;
}

} // namespace

TEST_CASE("a new largest tile is noticed once, even if it is undone and made again") {
    Controller controller;
    Milestones milestones;
    const auto isLargest = [&](const Events& events) { return milestones.follow(events, controller).largestTile; };
    CHECK_FALSE(isLargest(controller.newGame(1, boardOf("5500400040000000"))));
    CHECK_FALSE(isLargest(controller.move(Direction::Down)));
    CHECK_FALSE(isLargest(controller.undo()));
    CHECK(isLargest(controller.move(Direction::Left)));
    CHECK_FALSE(isLargest(controller.undo()));
    CHECK_FALSE(isLargest(controller.move(Direction::Left)));
    CHECK_FALSE(isLargest(controller.newGame(1, boardOf("3300000000000000"))));
    CHECK(isLargest(controller.move(Direction::Left)));
}

TEST_CASE("a new best is the one move that passes an earlier game's score") {
    for (const std::uint32_t earlier : {0U, 4U, 40U, 100'000U}) {
        Controller controller;
        Milestones milestones;
        controller.offerBest(earlier);
        milestones.follow(controller.newGame(1), controller);
        for (int move = 0; move < 40; ++move) {
            const std::uint32_t before = controller.game().score();
            const bool noticed = milestones.follow(controller.move(allDirections[move % 4]), controller).bestScore;
            const bool isPast = earlier > 0 && controller.game().score() > earlier;
            CHECK(noticed == (isPast && before <= earlier));
            CHECK(milestones.holdsNewBest() == isPast);
        }
        CHECK(controller.game().score() > 40);
        milestones.follow(controller.newGame(2), controller);
        CHECK_FALSE(milestones.holdsNewBest());
    }
}

TEST_CASE("a practice game makes no new best") {
    Controller controller;
    Milestones milestones;
    controller.offerBest(4);
    milestones.follow(controller.newGame(1, boardOf("5500000000000000")), controller);
    CHECK_FALSE(milestones.follow(controller.move(Direction::Left), controller).bestScore);
}

TEST_CASE("a win's confetti reaches every quarter of the board from any cell, and a largest tile's stays near") {
    for (int cell = 0; cell < cellCount; ++cell) {
        std::array<int, 4> quarters{};
        for (const Confetto& scrap : festivityAt(Celebration::win(cell), 1500).confetti) {
            ++quarters[(scrap.column > 1.5F ? 1 : 0) + (scrap.row > 1.5F ? 2 : 0)];
        }
        CHECK(std::ranges::min(quarters) >= 10);
    }
    const Festivity pinch = festivityAt(Celebration::largestTile(0, 9), 500);
    CHECK(pinch.confetti.size() == 20);
    for (const Confetto& scrap : pinch.confetti) {
        CHECK(std::max(std::abs(scrap.column), std::abs(scrap.row)) < 1.5F);
    }
    CHECK(festivityAt(Celebration::largestTile(0, 4), 300).confetti.empty());
}

TEST_CASE("a celebration waits for the tiles to meet, and leaves nothing behind") {
    for (const Celebration& party : {Celebration::win(5), Celebration::largestTile(5, 3), Celebration::bestScore()}) {
        CHECK(isQuiet(festivityAt(party, 50)));
        CHECK_FALSE(isQuiet(festivityAt(party, 300)));
        CHECK(isQuiet(festivityAt(party, party.duration())));
    }
}

TEST_CASE("a celebration starts at its tile, plays on through the next move, and then asks for no more frames") {
    Scene scene = justWon();
    scene.pictureAt(0, false);
    CHECK(scene.pictureAt(200, false).festivity.ripples.at(0).cell == 3);
    scene.follow({.board = boardOf("b000000000011000"), .moved = Direction::Left, .spawnCell = 11});
    CHECK_FALSE(scene.pictureAt(1000, false).festivity.confetti.empty());
    CHECK(scene.pictureAt(2000, false).needsAnotherFrame);
    const Picture last = scene.pictureAt(3000, false);
    CHECK(isQuiet(last.festivity));
    CHECK_FALSE(last.needsAnotherFrame);
}

TEST_CASE("undo ends a celebration, and reduced motion has none") {
    Scene undone = justWon();
    undone.pictureAt(0, false);
    undone.follow({.board = boardOf("aa00000000000000"), .undone = true});
    CHECK(isQuiet(undone.pictureAt(500, false).festivity));

    Scene calm = justWon();
    CHECK_FALSE(calm.pictureAt(0, true).needsAnotherFrame);
    CHECK(isQuiet(calm.pictureAt(500, true).festivity));
}

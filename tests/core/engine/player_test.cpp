#include "engine/player.hpp"

#include "engine/kept_players.hpp"
#include "engine/shipped/weights.hpp"
#include "play/game.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

namespace {

std::unique_ptr<Player> playerOf(std::string_view name, Effort effort, int depth = 0) {
    auto player = makePlayer(engine::shippedWeights(), name, effort, depth);
    REQUIRE(static_cast<bool>(player));
    return std::move(*player);
}

void checkLegal(const Board& board, const Advice& advice) {
    CAPTURE(board);
    REQUIRE(advice.best.has_value() == canMove(board));
    for (const Direction direction : allDirections) {
        const auto& value = advice.values[indexOf(direction)];
        REQUIRE(value.has_value() == slide(board, direction).moved);
        CHECK((!value || value <= advice.values[indexOf(*advice.best)]));
    }
}

Exponent largestAfter(Player& player, std::string_view start, Seed seed, std::uint32_t moves) {
    Game game(seed, boardOf(start));
    while (!game.isOver() && game.moves() < moves) {
        REQUIRE(game.move(*player.advise(game.board()).best).has_value());
    }
    return game.board().largest();
}

} // namespace

TEST_CASE("every player's advice is legal, before and after it thinks") {
    std::vector<Board> boards;
    for (const char* code : {"0000000000000000", "1212212112122121", "fg12gf2112122121", "ff12342112122121",
                             "hgfe9abc87654321", "hgfeabcd98762345", "hgfeabcd98762245", "edc2ba9375321100"}) {
        boards.push_back(boardOf(code));
    }
    Rng rng(24);
    while (boards.size() < 60) {
        boards.push_back(randomBoard(rng, 14));
    }
    for (const std::string_view name : playerNames()) {
        const auto player = playerOf(name, Effort::Fast);
        for (const Board& board : boards) {
            player->begin(board);
            checkLegal(board, player->advice());
            checkLegal(board, player->advise(board));
        }
    }
}

TEST_CASE("earlier boards and an abandoned search leave no trace in the advice") {
    // One of each stage. Each is asked again after the boards that follow it, as an undo would.
    for (const char* code : {"a731643123100010", "cba9123502310011", "edc2ba9375321100"}) {
        for (const char* name : {"corner", "coach", "expert"}) {
            CAPTURE(std::string(name) + " " + code);
            const Advice expected = playerOf(name, Effort::Normal)->advise(boardOf(code));
            const auto player = playerOf(name, Effort::Normal);
            largestAfter(*player, code, 1, 3);
            player->begin(boardOf("a731643123010001"));
            for (int press = 0; press < 2; ++press) {
                const Advice again = player->advise(boardOf(code));
                CHECK(again.values == expected.values);
                CHECK(again.nodes == expected.nodes);
            }
        }
    }
}

TEST_CASE("a kept player answers as a new one would, whoever was asked for before") {
    struct Request {
        const char* name;
        Effort effort;
        int depth;
    };
    using enum Effort;
    const Board board = boardOf("cba9123502310011");
    KeptPlayers players(shippedWeights());
    for (const auto& [name, effort, depth] :
         {Request{"expert", Fast, 0}, Request{"expert", Normal, 0}, Request{"expert", Fast, 1},
          Request{"edge", Fast, 1}, Request{"expert", Normal, 0}, Request{"edge", Fast, 1}}) {
        CHECK_FALSE(players.get("clever", Fast));
        const auto kept = players.get(name, effort, depth);
        REQUIRE(static_cast<bool>(kept));
        CHECK((*kept)->advise(board).values == playerOf(name, effort, depth)->advise(board).values);
    }
    // Asked for again, it is the same one, with its last advice.
    CHECK((*players.get("expert", Normal))->advice().nodes > 0);
}

TEST_CASE("a depth that is asked for is the depth searched") {
    for (const char* name : {"corner", "coach", "expert"}) {
        CHECK(playerOf(name, Effort::Fast, 4)->advise(boardOf("a731643123100010")).depth == 4);
    }
}

TEST_CASE("thinking comes in short slices, however deep the search") {
    for (const char* name : {"edge", "expert"}) {
        const auto player = playerOf(name, Effort::Deep, 9);
        player->begin(boardOf("3210100000000010"));
        for (int slice = 0; slice < 10; ++slice) {
            const std::uint64_t before = player->advice().nodes;
            CHECK_FALSE(player->think());
            CHECK(player->advice().nodes > before);
            CHECK(player->advice().nodes < before + 21'000);
        }
    }
}

TEST_CASE("the expert avoids a move that probably loses at once") {
    // Up leaves one cell, in which a 2 ends the game.
    CHECK(playerOf("expert", Effort::Fast)->advise(boardOf("2301125247311462")).best != Direction::Up);
}

TEST_CASE("the expert merges a chain at every scale, two 32768s and two 65536s included") {
    const auto expert = playerOf("expert", Effort::Fast);
    CHECK(largestAfter(*expert, "a987345632100000", 1, 60) == 11);
    CHECK(largestAfter(*expert, "fedc99ab21000010", 1, 60) == 16);
    CHECK(largestAfter(*expert, "gfedaabc21000010", 1, 60) == 17);
}

TEST_CASE("the expert runs a chain of merges towards the tile that it has to end under" *
          doctest::test_suite("heavy")) {
    const auto expert = playerOf("expert", Effort::Fast);
    for (Seed seed = 0; seed < 30; ++seed) {
        CHECK(largestAfter(*expert, "edcb889a12210310", seed, 30) == 15);
    }
}

TEST_CASE("shortly before the twin, the expert sees that a full first row may move") {
    // In 800 playouts of each, these moves made 32768 in all. A shallow search's choices did in 48%.
    for (const Effort effort : {Effort::Fast, Effort::Normal}) {
        CHECK(playerOf("expert", effort)->advise(boardOf("bcdea98724562301")).best == Direction::Left);
        CHECK(playerOf("expert", effort)->advise(boardOf("e741d851c962ba22")).best == Direction::Right);
        CHECK(playerOf("expert", effort)->advise(boardOf("22112654a987bcde")).best == Direction::Up);
    }
}

TEST_CASE("an unknown player, effort or depth is refused by name") {
    CHECK(word(makePlayer(engine::shippedWeights(), "clever").error()).find("greedy") != std::string::npos);
    CHECK(word(parseEffort("hard").error()).find("'hard'") != std::string::npos);
    CHECK(!makePlayer(engine::shippedWeights(), "edge", Effort::Fast, deepestSearch + 1));
    CHECK(!makePlayer(engine::shippedWeights(), "edge", Effort::Fast, -1));
}

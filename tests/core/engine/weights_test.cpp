#include "engine/weights/weights.hpp"

#include "engine/expert/endgame.hpp"
#include "engine/shipped/weights.hpp"
#include "engine/weights/weight_codec.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

namespace {

Board turned(const Board& board, int symmetry) {
    Board result;
    for (int cell = 0; cell < cellCount; ++cell) {
        result.cells[turnCell(cell, symmetry)] = board.cells[cell];
    }
    return result;
}

} // namespace

TEST_CASE("weights survive encoding") {
    Rng rng(25);
    std::vector<std::int16_t> weights{32767, -32767, 16384, -1};
    while (weights.size() < 30'001) {
        const bool isInGap = weights.size() % 5000 > 3000;
        weights.push_back(static_cast<std::int16_t>(isInGap ? 0 : (rng.below(63) - 31) * (1 << rng.below(11))));
    }
    const std::string bytes = encodeWeights(weights);
    CHECK(decodeWeights(bytes, weights.size()) == weights);
    CHECK(bytes.size() < weights.size());
    CHECK_FALSE(decodeWeights(bytes.substr(0, 100), weights.size()).has_value());
    CHECK_FALSE(decodeWeights(bytes + "more", weights.size()).has_value());
}

TEST_CASE("a stage is announced by a tile, and begins halfway to the next") {
    using enum Stage;
    const std::array<std::tuple<const char*, Stage, Stage>, 8> cases{{{"a987654321000000", Early, Early},
                                                                      {"aaaa000000000000", Early, Early},
                                                                      {"b987654321000000", Early, Middle},
                                                                      {"ba00000000000000", Middle, Middle},
                                                                      {"cba9876543210000", Middle, Middle},
                                                                      {"dba9876543210000", Middle, Late},
                                                                      {"dc00000000000000", Late, Late},
                                                                      {"h000000000000000", Late, Late}}};
    for (const auto& [code, judging, ahead] : cases) {
        CAPTURE(code);
        CHECK(stageOf(boardOf(code)) == judging);
        CHECK(stageAhead(boardOf(code)) == ahead);
    }
}

TEST_CASE("weights cover a stage once its files and the earlier ones are given, and know a wrong file") {
    Weights weights;
    CHECK_FALSE(weights.give("notes", ""));
    for (const char* name : {"network", "coach", "chances"}) {
        CHECK_FALSE(weights.covers(Stage::Early));
        CHECK(weights.give(name, "not weights"));
    }
    CHECK(weights.covers(Stage::Middle));
    CHECK_FALSE(weights.covers(Stage::Late));
    CHECK_FALSE(weights.isSound("coach"));
    CHECK_FALSE(weights.isSound("chances"));
    CHECK(shippedWeights().isSound("chances"));
}

TEST_CASE("the network scores a board the same in all eight symmetries") {
    Rng rng(26);
    for (int trial = 0; trial < 200; ++trial) {
        const Board board = randomBoard(rng, 14);
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            CHECK(shippedWeights().large().score(pack(turned(board, symmetry))) ==
                  shippedWeights().large().score(pack(board)));
        }
    }
}

TEST_CASE("the network sees large tiles by rank, and prefers them in order") {
    const auto score = [](std::string_view code) { return shippedWeights().large().score(pack(boardOf(code))); };
    CHECK(score("ba98456712000000") == score("hec9456712000000"));
    CHECK(score("ba98456712000000") > score("5a984b6712000000"));
    CHECK(score("ba98456712000000") > shippedWeights().large().lost());
}

TEST_CASE("a puzzle is found at any scale, and only where six distinct walls stand in formation") {
    const auto puzzleOf = [](std::string_view code) { return findPuzzle(pack(boardOf(code))); };
    const auto puzzle = puzzleOf("edb2a98375321100");
    REQUIRE(puzzle.has_value());
    CHECK(formations[puzzle->formation].name == "three-and-three-256");
    CHECK(puzzle->freeSum == 188);
    CHECK(unpack(puzzle->board) == boardOf("fed2cb8375321100"));
    CHECK(formations[puzzleOf("edcb469a23510010").value().formation].name == "four-and-two-512");
    CHECK(formations[puzzleOf("hgf2dc9375321100").value().formation].name == "three-and-three-512");
    for (const char* code : {"edc2ba9395321100", "eec2ba9375321100", "edc2ba7395321100", "0000000000000011",
                             "edc2ba7365321100", "edc13ba912352110"}) {
        CHECK_FALSE(puzzleOf(code).has_value());
    }
}

TEST_CASE("the endgame prefers the same move in all eight symmetries") {
    for (const char* code : {"edc2ba9375321100", "edcb469a23510010", "edc10ba913500210", "edcb1a9323510010"}) {
        const auto afterMove = [&](int symmetry) {
            const Board board = turned(boardOf(code), symmetry);
            const Verdicts verdicts = judgeEndgame(pack(board), shippedWeights().endgames());
            REQUIRE(std::ranges::count(verdicts, Verdict::Preferred) == 1);
            const Slide slid =
                slide(board, allDirections[std::ranges::find(verdicts, Verdict::Preferred) - verdicts.begin()]);
            CHECK(slid.moved);
            return slid.board;
        };
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            CHECK(afterMove(symmetry) == turned(afterMove(0), symmetry));
        }
    }
}

TEST_CASE("the endgame places the twin's merge only where another puzzle follows") {
    const auto verdictsOn = [](std::string_view code) {
        return judgeEndgame(pack(boardOf(code)), shippedWeights().endgames());
    };
    CHECK(std::ranges::count(verdictsOn("edc2ba8821301000"), Verdict::Preferred) == 1);
    CHECK(verdictsOn("edc2b98821301000") == noEndgame);
    CHECK(verdictsOn("edcb889a12210310") == noEndgame);
}

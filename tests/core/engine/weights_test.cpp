#include "engine/weights/weights.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/shipped/weights.hpp"
#include "engine/weights/weight_codec.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;
using twenty48::practice::turned;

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
    for (const char* name : {"network", "coach", "chances", "level-casual"}) {
        CHECK_FALSE(weights.covers(Stage::Early));
        CHECK(weights.give(name, "not weights"));
    }
    CHECK_FALSE(weights.covers(Stage::Middle));
    CHECK(weights.give("three-and-two-256", "not weights"));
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

#include "engine/weights/weights.hpp"

#include "engine/shipped/weights.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

TEST_CASE("the later stages are announced by 2048 and 16384, and begin halfway to the next tile") {
    using enum Stage;
    const std::array<std::tuple<const char*, Stage, Stage>, 8> cases{{{"a987654321000000", Early, Early},
                                                                      {"aaaa000000000000", Early, Early},
                                                                      {"b987654321000000", Early, Later},
                                                                      {"ba00000000000000", Later, Later},
                                                                      {"dddd000000000000", Later, Later},
                                                                      {"ecba000000000000", Later, Last},
                                                                      {"ed00000000000000", Last, Last},
                                                                      {"h000000000000000", Last, Last}}};
    for (const auto& [code, judging, ahead] : cases) {
        CAPTURE(code);
        CHECK(stageOf(boardOf(code)) == judging);
        CHECK(stageAhead(boardOf(code)) == ahead);
    }
}

TEST_CASE("weights cover a stage once its files and the earlier ones are given, and know a wrong file") {
    Weights weights;
    CHECK_FALSE(weights.give("notes", ""));
    for (const char* name : {"early", "baseline", "level-casual"}) {
        CHECK_FALSE(weights.covers(Stage::Early));
        CHECK(weights.give(name, "not weights"));
        CHECK_FALSE(weights.isSound(name));
        CHECK(shippedWeights().isSound(name));
    }
    CHECK(weights.covers(Stage::Early));
    CHECK_FALSE(weights.covers(Stage::Later));
    CHECK(weights.give("later", "not weights"));
    CHECK(weights.covers(Stage::Later));
    CHECK_FALSE(weights.covers(Stage::Last));
}

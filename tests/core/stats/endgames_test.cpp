#include "stats/endgames.hpp"
#include "support.hpp"

using namespace twenty48::stats;

TEST_CASE("the trainer's counts add up over visits, and a visit's copies count once in any order") {
    const std::string early = endgameNote({{"t-512", {1, 0, 30, 20}}}, 7);
    CHECK(early == R"({"t-512":{"7":[1,0,30,20]}})");
    const std::vector<std::string> copies{endgameNote({{"t-512", {2, 1, 90, 70}}}, 7), early,
                                          R"({"t-512":{"8":[1,1,10,10],"9":[1,-1,0,0]},"x":3})", "{"};
    CHECK(sumEndgames(copies) == EndgameResults{{"t-512", {3, 2, 100, 80}}});
    CHECK(mergeEndgames(copies) == R"({"t-512":{"7":[2,1,90,70],"8":[1,1,10,10]}})");
    CHECK(mergeEndgames(std::vector(copies.rbegin(), copies.rend())) == mergeEndgames(copies));
    CHECK(endgameNote({}, 7).empty());
}

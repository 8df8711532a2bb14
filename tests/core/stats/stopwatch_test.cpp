#include "stats/stopwatch.hpp"
#include "support.hpp"

using twenty48::stats::Stopwatch;

TEST_CASE("the clock starts at the first move, skips pauses, keeps a split through an undo, and restarts with a game") {
    Stopwatch watch;
    watch.follow(1, 0, 2, true, 0);
    CHECK(watch.elapsed(900) == 0);
    watch.follow(1, 1, 4, true, 1000);
    watch.follow(1, 2, 8, true, 1500);
    watch.follow(1, 2, 8, false, 2000);
    CHECK(watch.elapsed(8000) == 1000);
    watch.follow(1, 1, 4, true, 9000);
    watch.follow(1, 2, 8, true, 9100);
    watch.follow(1, 3, 16, true, 9250);
    CHECK(watch.splits() == std::vector<Stopwatch::Split>{{8, 500}, {16, 1250}});
    watch.follow(2, 0, 2, true, 9500);
    CHECK(watch.elapsed(9900) == 0);
    CHECK(watch.splits().empty());
}

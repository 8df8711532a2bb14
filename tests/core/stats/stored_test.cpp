#include "stats/daily.hpp"
#include "stats/stored.hpp"
#include "stats/summary.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::stats;

namespace {

constexpr Moment hour = 3'600'000;

std::string merged(const std::vector<std::string>& copies, const std::vector<std::string>& notes, Clock clock = {}) {
    return mergeStatistics(copies, notes, clock);
}

std::string gameAt(Moment at, GameId id, const std::string& more = "") {
    return R"({"games":[{"at":)" + std::to_string(at) + R"(,"id":)" + std::to_string(id) +
           R"(,"score":100,"topTile":64,"aided":false)" + more + "}]}";
}

// A player in one time zone, whose clock shows these days and hours.
struct Traveller {
    Moment offset = 0;
    std::string text{};

    Clock at(Day day, int hours) const { return {(day * dayLength) + (hours * hour) - offset, offset}; }

    // As the release with UTC days stored it.
    void playedByUtc(Day day, int hours) {
        const Moment now = at(day, hours).now;
        text = merged({text, gameAt(now, day, R"(,"day":)" + std::to_string(now / dayLength))}, {});
    }

    void play(Day day, int hours) {
        const Clock clock = at(day, hours);
        const std::string more = R"(,"day":)" + std::to_string(day) + R"(,"counted":)" + std::to_string(clock.now);
        text = merged({text}, {gameAt(clock.now, 1000 + day, more)}, clock);
    }

    std::int64_t streakAt(Day day, int hours) const {
        return dailyStanding(readLedger(merged({text}, {}, at(day, hours))), day).streak;
    }
};

} // namespace

TEST_CASE("a streak of UTC days goes on in the player's own, in every zone and at every hour") {
    for (int zone = -11; zone <= 13; zone += 3) {
        for (int hours = 0; hours < 24; hours += 3) {
            CAPTURE(zone);
            CAPTURE(hours);
            Traveller player{zone * hour};
            for (const Day day : {101, 102, 103}) {
                player.playedByUtc(day, hours);
            }
            CHECK(player.streakAt(103, 23) == 3);
            CHECK(player.streakAt(104, 23) == 3);
            player.play(104, hours);
            player.play(105, hours);
            // An evening in the west had the next day's tiles already.
            CHECK(player.streakAt(105, 23) == (hours - zone >= 24 ? 4 : 5));
            CHECK(player.streakAt(107, 12) == 0);
        }
    }
}

TEST_CASE("a streak that is alive in UTC when the days change stays alive") {
    Traveller player{13 * hour};
    player.playedByUtc(101, 14);
    CHECK(player.streakAt(103, 9) == 1);
    player.play(103, 9);
    CHECK(player.streakAt(103, 20) == 2);
}

TEST_CASE("an entry that cannot be true harms no other") {
    const std::string sound = gameAt(5000, 1);
    for (const std::string& damaged :
         {gameAt(99'999'999'999'999, 9), std::string(R"({"clearings":[{"at":99999999999999}]})"),
          std::string(R"({"helps":[{"at":99999999999999,"day":1}],"reviews":[{"at":-1}],"games":{"at":[]}})"),
          std::string(R"({"totals":[{"since":1,"at":99999999999999,"days":[],)"
                      R"("unaided":{"points":4,"best":4,"gamesByTopTile":[0,1]},)"
                      R"("aided":{"points":0,"best":0,"gamesByTopTile":[]}}]})")}) {
        const Ledger ledger = readLedger(merged({sound, damaged}, {gameAt(6000, 2)}));
        CHECK(sumUp(ledger).games() == 2);
        CHECK(ledger.games.back().at == 6000);
    }
}

TEST_CASE("a game from a clock that ran ahead does not date the next, and is cleared with the rest") {
    const std::string text = merged({gameAt(4'000'000'000'000, 1)}, {gameAt(6000, 2)});
    CHECK(readLedger(text).games.front().at == 6000);
    const std::string cleared = merged({text, clearingOf(text, 7000)}, {});
    CHECK(readLedger(cleared).games.empty());
    CHECK(readLedger(merged({cleared, text}, {gameAt(8000, 3)})).games.size() == 1);
}

TEST_CASE("progress in practice is the union of its copies, whatever else they hold") {
    const std::vector<std::string> copies{R"({"done":["b","a",7]})", "{", R"({"done":["c","a"]})", R"({"done":null})"};
    CHECK(mergePractice(copies) == R"({"done":["a","b","c"]})");
    CHECK(mergePractice({}).empty());
}

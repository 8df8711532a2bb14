#include "stats/daily.hpp"
#include "stats/summary.hpp"
#include "support.hpp"

#include <map>

using namespace twenty48;
using namespace twenty48::stats;

namespace {

GameResult game(Moment at, std::int64_t score, Exponent topTile = 7, bool aided = false) {
    return {.at = at, .id = at, .score = score, .topTile = topTile, .aided = aided, .day = {}};
}

GameResult daily(Moment at, Day day, std::int64_t score = 100) {
    GameResult result = game(at, score);
    result.day = day;
    return result;
}

Ledger holding(std::vector<GameResult> games, std::vector<ReviewResult> reviews = {}) {
    return settle({.clearings = {}, .totals = {}, .games = std::move(games), .reviews = std::move(reviews)});
}

Ledger merged(Ledger first, const Ledger& second) {
    first.append(second);
    return settle(std::move(first));
}

// Games of 10 points each, at these moments.
Ledger holdingRun(Moment first, Moment last) {
    std::vector<GameResult> games;
    for (Moment at = first; at <= last; ++at) {
        games.push_back(game(at, 10));
    }
    return holding(games);
}

} // namespace

TEST_CASE("aided and unaided games are counted apart") {
    const Totals totals =
        sumUp(holding({game(1, 1000, 7), game(2, 2500, 8), game(3, 7004, 9), game(4, 20'000, 11, true)}));
    CHECK(totals.unaided.games() == 3);
    CHECK(totals.unaided.best == 7004);
    CHECK(totals.unaided.meanScore() == 3501);
    CHECK(totals.unaided.gamesReaching(8) == 2);
    CHECK(totals.unaided.gamesReaching(10) == 0);
    CHECK(totals.aided.games() == 1);
    CHECK(totals.aided.meanScore() == 20'000);
    CHECK(totals.aided.gamesReaching(10) == 1);
    CHECK(tilesToShow(totals) == std::vector<Exponent>{7, 8, 9, 10, 11, 12});
}

TEST_CASE("the tiles on show stay within those that exist") {
    CHECK(tilesToShow(sumUp({})).empty());
    CHECK(sumUp({}).unaided.meanScore() == 0);
    CHECK(tilesToShow(sumUp(holding({game(1, 4, 17)}))) == std::vector<Exponent>{17});
}

TEST_CASE("a game that stops, goes on and stops again counts once, as it last stood") {
    const Ledger won = holding({game(1, 20'000, 11)});
    const Ledger undoneAndLost =
        holding({{.at = 2, .id = 1, .score = 19'000, .topTile = 10, .aided = true, .day = {}}});
    const Totals totals = sumUp(merged(undoneAndLost, won));
    CHECK(totals.unaided.games() == 0);
    CHECK(totals.aided.games() == 1);
    CHECK(totals.aided.best == 19'000);
}

TEST_CASE("two tabs that end alike at the same moment have played two games") {
    GameResult other = game(5, 100);
    other.id = 6;
    CHECK(sumUp(merged(holding({game(5, 100)}), holding({other}))).games() == 2);
}

TEST_CASE("entries that cannot be are dropped") {
    const Ledger ledger = holding({game(1, 4, 0), game(2, 4, 18), game(3, 4)}, {{3, 3, false, 101}});
    CHECK(ledger.games == std::vector{game(3, 4)});
    CHECK(ledger.reviews.empty());
}

TEST_CASE("old games go into the totals, and an older save does not add them again") {
    const Ledger older = holdingRun(1, 250);
    const Ledger newer = holdingRun(1, 1000);
    CHECK(newer.games.size() == 200);
    CHECK(sumUp(newer).unaided.games() == 1000);
    CHECK(sumUp(newer).unaided.points == 10'000);
    CHECK(merged(merged(newer, older), older) == newer);
}

TEST_CASE("games of one moment at the edge of the list are all counted") {
    GameResult twin = game(1, 10);
    twin.id = 9999;
    const Ledger ledger = merged(holdingRun(1, 200), holding({twin}));
    CHECK(sumUp(settle(ledger)).games() == 201);
}

TEST_CASE("of two unrelated totals the fuller one stays") {
    // The second's totals hold one game, and only that is lost.
    CHECK(sumUp(merged(holdingRun(1, 1000), holdingRun(5001, 5201))).games() == 1200);
}

TEST_CASE("a clearing is not undone by another copy, and later games count") {
    const Ledger before = merged(holdingRun(1001, 1300), holding({}, {{1300, 1300, false, 90}}));
    // The second clock was set back.
    for (const Moment now : {2000, 5}) {
        const Ledger cleared = merged(before, clear(before, now));
        CHECK(sumUp(cleared).games() == 0);
        CHECK(cleared.reviews.empty());
        const Ledger staleTab = merged(before, holding({game(2001, 44)}));
        CHECK(sumUp(merged(cleared, staleTab)).unaided.points == 44);
        CHECK(sumUp(merged(merged(cleared, holdingRun(3001, 3250)), before)).games() == 250);
    }
}

TEST_CASE("each game has one accuracy, and the latest fifty are kept") {
    std::vector<ReviewResult> reviews;
    for (Moment at = 1; at <= 60; ++at) {
        reviews.insert(reviews.end(), 2, {at, at, false, 80});
    }
    reviews.push_back({61, 30, true, 70});
    const Ledger ledger = holding({}, reviews);
    REQUIRE(ledger.reviews.size() == 50);
    CHECK(ledger.reviews.front().id == 11);
    CHECK(ledger.reviews.back() == ReviewResult{61, 30, true, 70});
}

TEST_CASE("three copies that play and merge at random agree with a plain list of every game") {
    Rng rng(7);
    std::array<Ledger, 3> copies;
    std::vector<Ledger> saves{Ledger{}};
    std::map<GameId, std::int64_t> scores;
    for (Moment now = 1; now <= 900; ++now) {
        Ledger& copy = copies[rng.below(3)];
        GameResult result = game(now, rng.below(5000));
        if (rng.below(4) == 0 && scores.contains(now - 1)) {
            result.id = now - 1;
        }
        scores[result.id] = result.score;
        copy = merged(copy, holding({result}));
        if (rng.below(3) == 0) {
            const Ledger other = rng.below(2) == 0 ? copies[rng.below(3)] : saves[rng.below(saves.size())];
            const Ledger both = merged(copy, other);
            REQUIRE(both == merged(other, copy));
            REQUIRE(both == merged(both, other));
            saves.push_back(copy = both);
        }
    }
    const Ledger all = merged(merged(copies[0], copies[1]), copies[2]);
    CHECK(all == merged(copies[0], merged(copies[1], copies[2])));
    std::int64_t points = 0;
    for (const auto& [id, score] : scores) {
        points += score;
    }
    CHECK(sumUp(all).games() == std::ssize(scores));
    CHECK(sumUp(all).unaided.points == points);
}

TEST_CASE("a streak lasts until a whole day is missed") {
    const Ledger ledger = holding({daily(1, 10), daily(2, 11), daily(3, 12), daily(4, 14), daily(5, 15), game(6, 8)});
    CHECK(dailyStanding(ledger, 15).streak == 2);
    CHECK(dailyStanding(ledger, 16).streak == 2);
    CHECK_FALSE(dailyStanding(ledger, 16).result.has_value());
    CHECK(dailyStanding(ledger, 17).streak == 0);
    CHECK(sumUp(ledger).days.longestStreak() == 3);

    SUBCASE("a clock set back counts no day that is still to come") {
        CHECK(dailyStanding(ledger, 11).streak == 2);
        CHECK(dailyStanding(ledger, 9).streak == 0);
    }
    SUBCASE("a day that another device played closes the gap") {
        CHECK(dailyStanding(merged(ledger, holding({daily(7, 13)})), 15).streak == 6);
    }
}

TEST_CASE("the day's result is its first try, and a second adds no day") {
    const DailyStanding standing = dailyStanding(holding({daily(2, 10, 9000), daily(1, 10, 400)}), 10);
    REQUIRE(standing.result.has_value());
    CHECK(standing.result->score == 400);
    CHECK(standing.streak == 1);
}

TEST_CASE("streaks outlast the list of games, in bounded room, after a clock was once set forward") {
    std::vector<GameResult> games{daily(1, 90'000)};
    for (Day day = 1; day <= 1000; ++day) {
        // 400 days in a row, then every other day, and then 301 in a row.
        if (day <= 400 || day >= 700 || day % 2 == 0) {
            games.push_back(daily(day + 1, day));
        }
    }
    const Ledger ledger = holding(games);
    CHECK(dailyStanding(ledger, 1000).streak == 301);
    CHECK(sumUp(ledger).days.longestStreak() == 400);
    CHECK(ledger.totals.front().days.runs().size() == 9);
}

TEST_CASE("restoring a backup adds its games once, and brings back what was cleared") {
    const Ledger backup = holdingRun(1, 30);
    const Ledger once = merged(holdingRun(21, 50), restore(holdingRun(21, 50), backup));
    CHECK(sumUp(once).games() == 50);
    CHECK(merged(once, restore(once, backup)) == once);

    for (const Moment games : {30, 500}) {
        const Ledger cleared = merged(clear(holdingRun(1, games), 9000), holdingRun(20'001, 20'005));
        const Ledger back = merged(cleared, restore(cleared, holdingRun(1, games)));
        CHECK(sumUp(back).games() >= games);
        CHECK(sumUp(back).games() <= games + 5);
        CHECK(sumUp(merged(back, restore(back, holdingRun(1, games)))) == sumUp(back));
    }
}

TEST_CASE("restoring lowers nothing, though the backup was cleared later, or has too many games to list") {
    const Ledger own = holding({game(5, 20'000, 11), daily(6, 100), daily(7, 101)});
    for (const Ledger& backup : {merged(clear({}, 1000), holdingRun(1001, 1002)), holdingRun(1000, 1500)}) {
        const Totals totals = sumUp(merged(own, restore(own, backup)));
        CHECK(totals.unaided.best == 20'000);
        CHECK(totals.unaided.gamesReaching(11) == 1);
        CHECK(totals.days.longestStreak() == 2);
        CHECK(totals.games() > sumUp(backup).games());
    }
}

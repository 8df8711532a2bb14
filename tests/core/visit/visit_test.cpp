#include "play/quick_hint.hpp"
#include "record/codec.hpp"
#include "stats/daily.hpp"
#include "stats/summary.hpp"
#include "support.hpp"
#include "visit/visit.hpp"

using namespace twenty48;
using namespace twenty48::stats;
using enum Order::Kind;

namespace {

constexpr Moment hour = 3'600'000;
// Monday, 10 March 2031.
constexpr Day monday = 22'348;
constexpr Seed mondaysSeed = 20310310;

// What the tabs of one browser share.
struct Device {
    Clock clock{.now = (monday * dayLength) + (12 * hour)};
    Ledger ledger;
    GameId lastId = 0;

    DailyStanding today() const { return dailyStanding(ledger, clock.today()); }
};

// A page, joined to the statistics as the shell joins them.
struct Tab {
    Device& device;
    Visit visit;
    std::vector<Message> problems;

    Tab(Device& shared, const Link& link) : device(shared) { obey(visit.open(link, problems)); }

    Visit::Outcome obey(const Order& order) {
        const auto outcome = visit.obey(order, {device.clock, 77, ++device.lastId});
        Ledger noted;
        const auto add = [](auto& list, const auto& entry) { entry ? list.push_back(*entry) : void(); };
        add(noted.helps, outcome.notes.help);
        add(noted.games, outcome.notes.game);
        add(noted.reviews, outcome.notes.review);
        device.ledger = enter(device.ledger, noted);
        if (const auto day = visit.scorekeeper().day(); day && order.kind != LeavePage) {
            for (const Order& told : ordersForTry(device.ledger, visit.scorekeeper().id(), *day)) {
                visit.obey(told, {device.clock});
            }
        }
        return outcome;
    }

    void play(std::uint32_t moves) {
        for (; moves > 0 && !game().isOver(); --moves) {
            obey({.kind = Move, .direction = quickHint(game().board())});
        }
    }

    void finish() { play(100'000); }

    void takeHint() {
        obey({Hint});
        obey({.kind = Advice, .number = visit.controller().awaitedSearch(), .text = "quick"});
    }

    void beginDrill() { obey({.kind = BeginExercise, .board = test::boardOf("1200000000000000")}); }
    const Game& game() const { return visit.controller().game(); }
    bool seesPlay() const {
        return isInProgress(*device.today().result, visit.scorekeeper().id(), device.clock.now, true);
    }
};

const Link daily{.daily = true};

} // namespace

TEST_CASE("the daily seed is the player's own date") {
    const Moment leapDay = Moment{21'243} * dayLength;
    CHECK(dailySeed(Clock{leapDay}.today()) == 20280229);
    CHECK(dailySeed(Clock{leapDay + dayLength - 1}.today()) == 20280229);
    CHECK(dailySeed(Clock{leapDay + dayLength}.today()) == 20280301);
    CHECK(dailySeed(Clock{leapDay + (7 * hour), -8 * hour}.today()) == 20280228);
    CHECK(dailySeed(Clock{leapDay + (11 * hour), 13 * hour}.today()) == 20280301);
}

TEST_CASE_FIXTURE(Device, "a game counts from its fiftieth move, and never from autoplay's first") {
    Tab tab(*this, {});
    tab.play(49);
    tab.obey({ReplaceGame});
    CHECK(ledger.games.empty());

    tab.play(60);
    const std::uint32_t score = tab.game().score();
    tab.obey({.kind = AutoplayMove, .text = "quick"});
    tab.obey({.kind = Advice, .number = tab.visit.controller().awaitedSearch(), .text = "quick"});
    tab.finish();
    tab.obey({.kind = ReplaceGame, .board = test::boardOf("1100000000000000")});
    tab.finish();
    REQUIRE(ledger.games.size() == 1);
    CHECK(ledger.games[0].score == score);
    CHECK_FALSE(ledger.games[0].aided);
}

TEST_CASE_FIXTURE(Device, "a review's accuracy goes to its game, even after the next has begun") {
    Tab tab(*this, {});
    tab.finish();
    const std::string record = encodeRecord(tab.game().record());
    tab.obey({ReplaceGame});
    tab.obey({.kind = Reviewed, .number = 50, .text = encodeRecord(tab.game().record())});
    CHECK(ledger.reviews.empty());
    for (const std::uint32_t accuracy : {90, 80}) {
        tab.obey({.kind = Reviewed, .number = accuracy, .text = record});
        CHECK(ledger.reviews ==
              std::vector<ReviewResult>{{ledger.games[0].at, ledger.games[0].id, false, accuracy, true}});
    }
}

TEST_CASE_FIXTURE(Device, "the try that counted first stays first, whatever the clock does") {
    Tab first(*this, daily);
    first.play(70);
    for (const Moment step : {60'000, 0, -600'000}) {
        clock.now += step;
        Tab second(*this, daily);
        CHECK(second.visit.dailyTry() == DailyTry::Later);
        second.play(55);
        second.obey({LeavePage});
    }
    first.finish();
    CHECK(first.visit.dailyTry() == DailyTry::First);
    CHECK(today().result->score == first.game().score());

    Tab afterwards(*this, daily);
    afterwards.takeHint();
    afterwards.finish();
    CHECK(today().result->score == first.game().score());
    CHECK_FALSE(today().result->aided);
}

TEST_CASE_FIXTURE(Device, "a daily game is in progress until it ends or is left") {
    Tab tab(*this, daily);
    const Tab other(*this, {});
    tab.play(60);
    tab.obey({.kind = PauseForDialog, .on = true});
    tab.obey({.kind = PauseForDialog, .on = false});
    CHECK(tab.seesPlay());
    CHECK(other.seesPlay());
    SUBCASE("the end") {
        tab.finish();
        CHECK_FALSE(tab.seesPlay());
    }
    SUBCASE("a new game") {
        tab.obey({ReplaceGame});
    }
    SUBCASE("a closed page") {
        tab.obey({LeavePage});
    }
    SUBCASE("a crash") {
        clock.now += hour;
        CHECK(tab.seesPlay());
    }
    CHECK_FALSE(other.seesPlay());
}

TEST_CASE_FIXTURE(Device,
                  "help in a short try counts for the day, in this page or the next, and not for the next day") {
    Tab tab(*this, daily);
    tab.takeHint();
    tab.play(20);
    tab.obey({NewGame});
    tab.obey({DailyGame});
    CHECK(tab.visit.dailyTry() == DailyTry::Helped);

    Tab reloaded(*this, daily);
    CHECK(reloaded.visit.dailyTry() == DailyTry::Helped);
    reloaded.finish();
    CHECK(today().result->aided);

    clock.now += dayLength;
    Tab(*this, daily).finish();
    CHECK_FALSE(today().result->aided);
}

TEST_CASE_FIXTURE(Device, "in Los Angeles, Monday at 3 pm and Tuesday at 5 pm are a streak") {
    clock.offset = -7 * hour;
    for (const Moment local : {15 * hour, dayLength + (17 * hour)}) {
        clock.now = (monday * dayLength) + local - clock.offset;
        Tab(*this, daily).finish();
    }
    CHECK(today().streak == 2);
}

TEST_CASE_FIXTURE(Device, "without the daily game, no link leads to it") {
    for (const Link& link : {Link{.daily = true, .hidesDaily = true},
                             Link{.seed = std::to_string(mondaysSeed), .beat = "500", .hidesDaily = true}}) {
        Tab tab(*this, link);
        CHECK(tab.game().record().seed == (link.seed ? mondaysSeed : 77));
        CHECK(tab.visit.dailyTry() == DailyTry::None);
        tab.finish();
    }
    CHECK(today().streak == 0);
    CHECK(Tab(*this, {.seed = std::to_string(mondaysSeed)}).visit.dailyTry() == DailyTry::First);
}

TEST_CASE_FIXTURE(Device, "advice during an exercise marks the game that waits") {
    Tab tab(*this, {});
    tab.play(5);
    tab.beginDrill();
    SUBCASE("a rating") {
        tab.obey({.kind = ShowAdvice, .on = true});
        tab.obey({.kind = ShowAdvice, .on = false});
    }
    SUBCASE("a hint") {
        tab.takeHint();
    }
    tab.obey({EndExercise});
    CHECK(tab.game().isAssisted());
}

TEST_CASE_FIXTURE(Device, "every way to a new game asks before a long one is lost, in play or waiting") {
    for (const bool waits : {false, true}) {
        for (const Order::Kind kind : {NewGame, DailyGame, ChallengeGame}) {
            Tab tab(*this, {.seed = "5", .beat = "100"});
            tab.play(50);
            if (waits) {
                tab.beginDrill();
            }
            CHECK(tab.obey({kind}).asks);
            CHECK(tab.visit.controller().ownGame().moves() == 50);
            CHECK(tab.obey({Confirm}).events.newGame);
            CHECK(tab.game().record().seed == (kind == NewGame ? 77 : kind == DailyGame ? mondaysSeed : 5));
            CHECK_FALSE(tab.obey({Confirm}).events.newGame);
        }
    }
}

TEST_CASE_FIXTURE(Device, "choosing the daily game goes on with today's, even from behind an exercise") {
    Tab tab(*this, daily);
    tab.play(10);
    tab.beginDrill();
    CHECK(tab.obey({DailyGame}).chosen);
    CHECK(tab.game().moves() == 10);
}

TEST_CASE_FIXTURE(Device, "only a game with its tiles is the challenge, and help with those is remembered") {
    Tab tab(*this, {.seed = "5", .beat = "100"});
    CHECK(tab.visit.isChallenged());
    tab.takeHint();
    tab.obey({NewGame});
    CHECK_FALSE(tab.visit.isChallenged());
    CHECK_FALSE(tab.game().isAssisted());
    tab.obey({ChallengeGame});
    CHECK(tab.visit.isChallenged());
    CHECK(tab.game().isAssisted());
}

TEST_CASE_FIXTURE(Device, "each fault in a link is named, and costs only its own part") {
    const Tab tab(*this, {.seed = "9", .board = "0000000000000000", .beat = "x"});
    REQUIRE(tab.problems.size() == 2);
    CHECK(tab.problems[0].code == "problem.ignoredParameter");
    CHECK(tab.problems[1].code == "challenge.ignored");
    CHECK(tab.game().record() == Record{.seed = 9, .practiceStart = {}, .actions = {}});
}

TEST_CASE("Play again returns to a practice game's start, unless no move can be made there") {
    Device device;
    Tab practice(device, {.board = "5432100000000000"});
    practice.finish();
    practice.obey({PlayAgain});
    CHECK(boardCode(practice.game().board()) == "5432100000000000");
    practice.obey({NewGame});
    CHECK_FALSE(practice.game().isPractice());

    Tab dead(device, {.board = "1212212112122121"});
    dead.obey({PlayAgain});
    CHECK_FALSE(dead.game().isPractice());
}

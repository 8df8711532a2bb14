#include "cli/arena/report.hpp"
#include "cli/arena/statistics.hpp"
#include "engine/shipped/weights.hpp"
#include "formats/text.hpp"
#include "report/words.hpp"
#include "support.hpp"

#include <numeric>

using namespace twenty48;
using namespace twenty48::arena;
using namespace twenty48::test;
using doctest::Approx;

namespace {

GameResult quickGame(Seed seed, const Match& match = {}) {
    std::uint64_t ticks = 0;
    return wordedResult(*play(*enter(std::move(*engine::makePlayer(engine::shippedWeights(), "quick"))), match, seed,
                              [&] { return ticks += 1000; }));
}

std::string errorOf(std::string_view text) {
    Results results;
    const auto kept = readResults(text, results);
    return kept ? "" : word(kept.error());
}

} // namespace

TEST_CASE("intervals match the textbook's") {
    const Estimate mean = meanOf({12, 14, 16, 18, 20});
    CHECK(mean.value == 16);
    CHECK(mean.interval->high == Approx(19.926).epsilon(1e-4));
    CHECK_FALSE(meanOf({5}).interval.has_value());

    std::vector<double> hundred(100);
    std::iota(hundred.rbegin(), hundred.rend(), 1);
    CHECK(meanOf(hundred).interval->low == Approx(44.7435).epsilon(1e-5));
    const Estimate median = medianOf(hundred);
    CHECK(median.value == 50.5);
    CHECK(median.interval->low == 40);
    CHECK(median.interval->high == 61);
    CHECK_FALSE(medianOf({1, 2, 3, 4, 5}).interval.has_value());

    CHECK(shareOf(81, 263).interval->low == Approx(0.2553).epsilon(1e-4));
    CHECK(shareOf(0, 20).interval->high == Approx(0.1611).epsilon(1e-4));
}

TEST_CASE("a percentile of move times is never low, and at most an eighth high") {
    MoveTimes times;
    for (std::uint64_t micros = 1; micros <= 1000; ++micros) {
        times.add(micros * 1000);
    }
    CHECK(times.meanMs() == Approx(0.5005));
    CHECK(times.percentileMs(1) == 1);
    for (const double share : {0.01, 0.3, 0.5, 0.8, 0.99}) {
        CHECK(times.percentileMs(share) >= share);
        CHECK(times.percentileMs(share) <= share * 1.126);
    }
}

TEST_CASE("a game takes its start board by its seed, and stops at the tile") {
    const Match match{.starts = {boardOf("5500000000000000"), boardOf("0000000000001100")}, .until = 6};
    CHECK(quickGame(4, match).times.moves() == 1);
    CHECK(quickGame(4, match).score == 64);
    CHECK(quickGame(5, match).times.moves() > 10);
    CHECK(quickGame(5, match).board.largest() == 6);
}

TEST_CASE("a bot's answer may have any case and spacing, and nothing else") {
    CHECK(*parseAnswer(" Left\r") == Direction::Left);
    CHECK(word(parseAnswer("north\x1b").error()) == "the bot answered 'north?', not up, right, down or left");
    CHECK(!parseAnswer(""));
}

TEST_CASE("a result line has the fields that the manual gives") {
    // With eight buckets to a doubling, 1000 ns is in the last before 1024, which is 63, and 3000 ns is in 75.
    const std::string line = "arena1\tquick\t7\t12\t3\t5000\t3000\t63:2 75:1\t-\t2300000000000001\n";
    GameResult game{.seed = 7, .score = 12, .board = boardOf("2300000000000001"), .times = {}, .forfeit = ""};
    for (const std::uint64_t nanos : {1000, 3000, 1000}) {
        game.times.add(nanos);
    }
    CHECK(resultLine("quick", game) == line);
    Results results;
    CHECK(*readResults(line, results) == line.size());
    CHECK(results.games.at(7) == game);
}

TEST_CASE("a set-up names its start boards by the FNV-1a hash of their codes") {
    const Match match{.starts = {boardOf("5500000000000000")}, .until = 11};
    CHECK(describeSetup("quick", match) == "quick, from boards #1890357383, until 2048");
}

TEST_CASE("result lines read back as the same games, however an editor saved them") {
    GameResult forfeited;
    forfeited.seed = 4294967295;
    forfeited.forfeit = "move 1: the bot exited";
    std::string second = resultLine("quick", forfeited);
    second.pop_back();
    std::string first = resultLine("quick", quickGame(1));
    first.insert(first.size() - 1, 1, '\r');
    const std::string text = "\xef\xbb\xbf" + first + "\n# a note\n" + first + second;

    Results results;
    CHECK(*readResults(text, results) == text.size());
    CHECK(results.setup == "quick");
    CHECK(results.games == std::map<Seed, GameResult>{{1, quickGame(1)}, {forfeited.seed, forfeited}});
}

TEST_CASE("a last line that is cut anywhere is left out") {
    const std::string first = resultLine("quick", quickGame(1));
    const std::string second = resultLine("quick", quickGame(2));
    for (std::size_t length = 0; length + 1 < second.size(); ++length) {
        Results results;
        CHECK(*readResults(first + second.substr(0, length), results) == first.size());
        CHECK(results.games.size() == 1);
    }
}

TEST_CASE("every kind of line end parts the games, and only an unfinished line is left out") {
    const std::string line = "arena1\tquick\tSEED\t12\t3\t5000\t3000\t63:2 75:1\t-\t2300000000000001";
    for (const char* const first : {"\n", "\r", "\r\n", "\r\r\n"}) {
        for (const char* const second : {"\n", "\r", "\r\n"}) {
            const std::string whole = replaced(line, "SEED", "1") + first + replaced(line, "SEED", "2") + second;
            for (const char* const unfinished : {"", "arena1\tquick\t3\t1"}) {
                Results results;
                CHECK(*readResults(whole + unfinished, results) == whole.size());
                CHECK(results.games.size() == 2);
            }
        }
    }
}

TEST_CASE("a last line without an end is refused, and not left out, unless a stopped write could have left it") {
    const std::string line = "arena1\tquick\t7\t12\t3\t5000\t3000\t63:2 75:1\t-\t2300000000000001";
    const auto faultOf = [&](const std::string& last) { return errorOf(line + "\n" + last); };
    CHECK(faultOf(line).empty());
    CHECK(faultOf(replaced(line, "\t12\t", "\t1x\t")) == "line 2: its seed, score or move count is not a whole number");
    CHECK(faultOf(replaced(line, "63:2", "63:9")) == "line 2: its times are damaged");
    CHECK(faultOf(replaced(line, "\t-\t", "\t")) == "line 2: it has 9 fields, not 10");
    CHECK(faultOf(line + " " + line) == "line 2: it has 19 fields, not 10");
    CHECK(faultOf(line + "\u2028" + line) == "line 2: it has 19 fields, not 10");
    CHECK(faultOf("arena1\tedge\t7") == "line 2: it has 3 fields, not 10");
    CHECK(faultOf(replaced(line, "\t", ";")).starts_with("line 2: its fields are not separated by tabs"));
    CHECK(faultOf(line.substr(0, 20) + std::string(8, '\0')).starts_with("line 2: it holds NUL bytes"));
    for (const char* const board : {"2.3E+15", "230000000000000x", "23000000000000011", "hhhhhhhhhhhhhhhh"}) {
        CHECK(faultOf(replaced(line, "2300000000000001", board)).starts_with("line 2: "));
    }
}

TEST_CASE("a spreadsheet's quotes and padding are no part of a result") {
    Results results;
    REQUIRE(
        readResults("\"# Tuesday, late\"\t\t\n\t\t\n\"arena1\"\t\"exec:\"\"my bot\"\", until 8\"\t7\t12\t0\t0\t0\t-\t"
                    "\"move 1, board\"\t2300000000000001\t\t\n",
                    results));
    CHECK(results.setup == "exec:\"my bot\", until 8");
    CHECK(results.games.at(7).forfeit == "move 1, board");
}

TEST_CASE("results that do not belong together are refused") {
    const std::string line = resultLine("quick", quickGame(1));
    GameResult other = quickGame(2);
    CHECK(errorOf(line + resultLine("edge", other)) == "line 2: its game is of 'edge', not 'quick'");
    other.seed = 1;
    CHECK(errorOf(line + resultLine("quick", other)) == "line 2: seed 1 already has a different game");
    CHECK(errorOf("my notes") ==
          "line 1: it is not an arena result of this version; a title or a note needs a # before it");
    CHECK(errorOf(line.substr(0, 15) + "\n" + line) == "line 1: it has 3 fields, not 10");
}

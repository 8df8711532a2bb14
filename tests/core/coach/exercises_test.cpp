// The shipped drills and scenarios, against plain rules that share no code with the game, the coach or the generator.
#include "coach/practice/catalogue.hpp"
#include "coach/practice/exercise.hpp"
#include "plain_sentences.hpp"
#include "play/game.hpp"
#include "support.hpp"
#include "train/beginner.hpp"
#include "train/learners.hpp"

#include <fstream>
#include <map>
#include <set>
#include <sstream>

using namespace twenty48;
using namespace twenty48::practice;
using namespace twenty48::plain;

namespace {

bool meets(const Scenario& scenario, const Grid& grid) {
    const int largest = largestOf(grid);
    const std::map<Goal, bool> met{{Goal::Chain, largest == Sentence(scenario.task()).tile},
                                   {Goal::Corner, isInCorner(grid, largest)},
                                   {Goal::Lock, isInCorner(grid, largest) && isLocked(grid, largest, true)},
                                   {Goal::Room, roomIn(grid) >= Sentence(scenario.task()).count}};
    return met.at(scenario.goal);
}

// Plays by the game's rules, and checks each verdict on the way.
bool succeeds(const Scenario& scenario, Rng& rng, auto choose) {
    Attempt attempt{.board = scenario.board};
    while (judge(scenario, attempt).standing == Standing::Open) {
        attempt.board = slide(attempt.board, choose(attempt)).board;
        spawnTile(attempt.board, rng);
        ++attempt.moves;
        REQUIRE((judge(scenario, attempt).standing == Standing::Passed) == meets(scenario, gridOf(attempt.board)));
    }
    REQUIRE(attempt.moves <= scenario.moveLimit);
    return meets(scenario, gridOf(attempt.board));
}

const Catalogue& shipped() {
    static const Catalogue catalogue = [] {
        std::ostringstream text;
        text << std::ifstream(TWENTY48_SOURCE_DIR "/core/coach/practice/exercises.txt").rdbuf();
        return decodeCatalogue(text.str()).value_or(Catalogue{});
    }();
    REQUIRE(catalogue.drills.size() >= 300);
    REQUIRE(catalogue.scenarios.size() >= 20);
    return catalogue;
}

} // namespace

TEST_CASE("every legal move of every drill is told something true, and only the best move passes") {
    const std::map<Theme, std::set<std::string_view>> merits{
        {Theme::Corner, {"reason.keepsCorner", "reason.takesCorner"}},
        {Theme::Merge, {"reason.merges"}},
        {Theme::Pair, {"reason.linesUpPair"}},
        {Theme::Lock, {"drill.locksRow", "drill.locksColumn"}},
        {Theme::Safety, {"reason.avoidsRisk"}},
        {Theme::Order, {"reason.joins"}}};
    for (const Drill& drill : shipped().drills) {
        const Grid before = gridOf(drill.board);
        CAPTURE(drill.board);
        const Move best = moveOf(before, drill.best);
        REQUIRE(best.moves);
        CHECK(isExplained(drill));
        CHECK(legalMoves(before).size() >= static_cast<std::size_t>(std::array{2, 3, 3, 4}[drill.level - 1]));
        for (const Direction direction : allDirections) {
            const Move move = moveOf(before, direction);
            if (!move.moves) {
                continue;
            }
            const Verdict verdict = judge(drill, {.board = {}, .moves = 1, .lastMove = direction});
            const bool isBest = direction == drill.best;
            INFO(nameOf(direction), ": ", verdict.detail.code);
            CHECK(verdict.standing == (isBest ? Standing::Passed : Standing::Failed));
            const Sentence said(verdict.detail);
            CHECK(isTrue(said, move, best));
            CHECK(std::ranges::count(tilesSpokenOf(said, move, best), cellsFor(drill, direction),
                                     [&](int cells) { return destinations(move, cells); }) > 0);
            CHECK(merits.at(drill.theme).contains(verdict.detail.code) == isBest);
            // A fault that the best move has too would explain nothing.
            CHECK(isTrue(said, best, best) == isBest);
        }
    }
}

TEST_CASE("no direction is the usual answer, and no exercise comes twice") {
    std::map<std::pair<Theme, int>, std::array<int, 4>> answers;
    std::set<std::string> ids;
    for (const Drill& drill : shipped().drills) {
        ++answers[{drill.theme, drill.level}][indexOf(drill.best)];
        ids.insert(idOf(drill));
    }
    for (const Scenario& scenario : shipped().scenarios) {
        ids.insert(idOf(scenario));
    }
    CHECK(answers.size() == 24);
    for (const auto& [set, counts] : answers) {
        CHECK(counts == std::array{4, 4, 4, 4});
    }
    CHECK(ids.size() == shipped().drills.size() + shipped().scenarios.size());
}

TEST_CASE("at level 1 no wrong move merges more than the best one") {
    for (const Drill& drill : shipped().drills) {
        const Grid before = gridOf(drill.board);
        const auto worth = [&](Direction direction) {
            const Move move = moveOf(before, direction);
            int largest = 0;
            for (int cell = 0; cell < 16; ++cell) {
                largest = std::max(largest, move.isMade[cell] ? move.after.tiles[cell] : 0);
            }
            return std::pair(largest, countOf(merged(move)));
        };
        for (const Direction direction : allDirections) {
            const bool isLure =
                worth(direction).first > worth(drill.best).first && worth(direction).second > worth(drill.best).second;
            CHECK_FALSE((drill.level == 1 && isLure));
        }
    }
}

// Players' marks are stored by these ids. Add to the file when exercises are added, and never take from it.
TEST_CASE("every exercise that was ever shipped is still there, with its id and its answer") {
    std::set<std::string> now;
    std::istringstream lines(encodeCatalogue(shipped()));
    const auto note = [&](const auto& exercise) {
        std::string line;
        std::getline(lines, line);
        now.insert(idOf(exercise) + ' ' + line);
    };
    std::ranges::for_each(shipped().drills, note);
    std::ranges::for_each(shipped().scenarios, note);
    std::ifstream frozen(TWENTY48_SOURCE_DIR "/tests/fixtures/shipped-exercises.txt");
    for (std::string line; std::getline(frozen, line);) {
        line.erase(line.find_last_not_of('\r') + 1);
        INFO("dropped or changed: ", line);
        CHECK(now.erase(line) == 1);
    }
    for (const std::string& line : now) {
        FAIL_CHECK("add to tests/fixtures/shipped-exercises.txt: ", line);
    }
}

TEST_CASE("each habit leads to drills on it") {
    CHECK(themeFor(Habit::RisksEnd) == Theme::Safety);
    CHECK(themeFor(Habit::UnlockedRow) == Theme::Lock);
    CHECK(themeFor(Habit::LeavesCorner) == Theme::Corner);
    CHECK(themeFor(Habit::BuriesTile) == Theme::Order);
    CHECK(themeFor(Habit::PassesMerge) == Theme::Merge);
    CHECK(themeFor(Habit::BreaksOrder) == Theme::Order);
}

// A few playouts cannot show a small lead, so the sample asks only that no answer is clearly behind, and most ahead.
TEST_CASE("a beginner survives more often after each drill's answer than after any other move" *
          doctest::test_suite("heavy")) {
    const bool isThorough = test::runsLongTests();
    Rng rng(2048);
    std::size_t ahead = 0;
    for (const Drill& drill : shipped().drills) {
        CAPTURE(drill.board);
        const train::Lead lead =
            train::leadOf(train::learnersFormulas.front(), drill.board, drill.best, isThorough ? 4000 : 200, rng);
        CHECK(lead.errors > (isThorough ? 0 : -3));
        ahead += lead.share > 0 ? 1 : 0;
    }
    CHECK(ahead >= shipped().drills.size() * 9 / 10);
}

TEST_CASE("the scenarios are done by following Hint, and seldom by moving at random" * doctest::test_suite("heavy")) {
    Rng rng(20480);
    const auto atRandom = [&](const Attempt& attempt) {
        Direction direction = allDirections[rng.below(4)];
        while (!slide(attempt.board, direction).moved) {
            direction = allDirections[rng.below(4)];
        }
        return direction;
    };
    const int tries = test::runsLongTests() ? 5 : 1;
    std::size_t planned = 0;
    std::size_t lucky = 0;
    for (const Scenario& scenario : shipped().scenarios) {
        CAPTURE(scenario.board);
        CHECK_FALSE(meets(scenario, gridOf(scenario.board)));
        const auto byPlanning = [&](const Attempt& attempt) { return answerTo(scenario, attempt); };
        for (int turn = 0; turn < tries; ++turn) {
            planned += succeeds(scenario, rng, byPlanning) ? 1 : 0;
            lucky += succeeds(scenario, rng, atRandom) ? 1 : 0;
        }
    }
    const std::size_t playouts = tries * shipped().scenarios.size();
    CHECK(planned >= playouts * 9 / 10);
    CHECK(lucky <= playouts / 5);
}

// The shipped drills and scenarios, against plain rules that share no code with the game, the coach or the generator.
#include "coach/grade.hpp"
#include "coach/practice/catalogue.hpp"
#include "coach/practice/exercise.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "support.hpp"

#include <fstream>
#include <map>
#include <set>
#include <sstream>

using namespace twenty48;
using namespace twenty48::practice;

namespace {

// Tiles by value, row by row.
using Grid = std::array<int, 16>;

struct Slid {
    Grid grid{};
    std::multiset<int> made;
};

Grid gridOf(const Board& board) {
    Grid grid{};
    std::ranges::transform(board.cells, grid.begin(), [](int exponent) { return exponent == 0 ? 0 : 1 << exponent; });
    return grid;
}

Slid slid(const Grid& grid, Direction direction) {
    Slid result;
    for (int line = 0; line < 4; ++line) {
        const auto cell = [&](int step) {
            return std::array{(4 * step) + line, (4 * line) + 3 - step, (4 * (3 - step)) + line,
                              (4 * line) + step}[indexOf(direction)];
        };
        int filled = 0;
        bool mayMerge = false;
        for (int step = 0; step < 4; ++step) {
            const int tile = grid[cell(step)];
            if (tile != 0 && mayMerge && result.grid[cell(filled - 1)] == tile) {
                result.made.insert(result.grid[cell(filled - 1)] = 2 * tile);
                mayMerge = false;
            } else if (tile != 0) {
                result.grid[cell(filled++)] = tile;
                mayMerge = true;
            }
        }
    }
    return result;
}

std::vector<Grid> afterEachMove(const Grid& grid) {
    std::vector<Grid> grids;
    for (const Direction direction : allDirections) {
        if (const Grid after = slid(grid, direction).grid; after != grid) {
            grids.push_back(after);
        }
    }
    return grids;
}

int largestOf(const Grid& grid) {
    return std::ranges::max(grid);
}

bool isAt(const Grid& grid, int tile, std::initializer_list<int> cells) {
    return std::ranges::any_of(cells, [&](int cell) { return grid[cell] == tile; });
}

bool isInCorner(const Grid& grid, int tile) {
    return isAt(grid, tile, {0, 3, 12, 15});
}

bool touch(const Grid& grid, int one, int other) {
    for (int first = 0; first < 16; ++first) {
        for (int second = 0; second < 16; ++second) {
            const int distance = std::abs((first / 4) - (second / 4)) + std::abs((first % 4) - (second % 4));
            if (distance == 1 && grid[first] == one && grid[second] == other) {
                return true;
            }
        }
    }
    return false;
}

// By what locking is for: the line that holds the tile is full, and neither move along it changes it.
bool isLocked(const Grid& grid, int tile, bool row) {
    const auto home = static_cast<int>(std::ranges::find(grid, tile) - grid.begin());
    const Grid one = slid(grid, row ? Direction::Left : Direction::Up).grid;
    const Grid other = slid(grid, row ? Direction::Right : Direction::Down).grid;
    return home < 16 && std::ranges::all_of(
                            std::array{0, 1, 2, 3},
                            [&](int step) {
                                const int cell = row ? (4 * (home / 4)) + step : (4 * step) + (home % 4);
                                return one[cell] == grid[cell] && other[cell] == grid[cell];
                            });
}

int buriedIn(const Grid& grid) {
    int count = 0;
    for (int cell = 0; cell < 16; ++cell) {
        bool isBuried = grid[cell] != 0;
        for (int other = 0; other < 16; ++other) {
            const int distance = std::abs((cell / 4) - (other / 4)) + std::abs((cell % 4) - (other % 4));
            isBuried = isBuried && (distance != 1 || grid[other] >= 4 * grid[cell]);
        }
        count += isBuried ? 1 : 0;
    }
    return count;
}

double percentOfNewTiles(const Grid& grid, auto holds) {
    double sum = 0;
    for (int cell = 0; cell < 16; ++cell) {
        for (const int tile : {2, 4}) {
            Grid spawned = grid;
            spawned[cell] = tile;
            sum += grid[cell] == 0 && holds(spawned) ? (tile == 2 ? 90 : 10) : 0;
        }
    }
    return sum / static_cast<double>(std::ranges::count(grid, 0));
}

int argument(const Message& message, std::string_view name) {
    const auto found = std::ranges::find(message.arguments, name, &Argument::name);
    return found == message.arguments.end() ? 0 : static_cast<int>(std::get<std::int64_t>(found->value));
}

// As shell/words/en.json words it. A sentence that is not known here is not true.
bool isTrue(const Message& said, const Grid& before, Direction direction) {
    const int tile = argument(said, "tile");
    const int count = argument(said, "count");
    const Slid move = slid(before, direction);
    const Grid& after = move.grid;
    const double risk = percentOfNewTiles(after, [](const Grid& grid) { return afterEachMove(grid).empty(); });
    const auto isForcedOut = [](const Grid& grid) {
        const auto grids = afterEachMove(grid);
        return !grids.empty() &&
               std::ranges::none_of(grids, [](const Grid& next) { return isInCorner(next, largestOf(next)); });
    };
    const auto isMadeByAnother = [&](Direction other) { return slid(before, other).made.contains(tile); };
    const std::map<std::string_view, bool> truths{
        {"reason.keepsCorner", tile == largestOf(after) && isInCorner(before, tile) && isInCorner(after, tile)},
        {"reason.takesCorner", tile == largestOf(after) && !isInCorner(before, tile) && isInCorner(after, tile)},
        {"reason.merges", move.made.contains(tile)},
        {"reason.linesUpPair", !touch(before, tile, tile) && touch(after, tile, tile)},
        {"reason.avoidsRisk", risk == 0},
        {"drill.locksRow", !isLocked(before, tile, true) && isLocked(after, tile, true)},
        {"drill.locksColumn", !isLocked(before, tile, false) && isLocked(after, tile, false)},
        {"reason.endsGame", risk == 100},
        {"reason.risksGame", risk > 0 && risk == count},
        {"reason.risksCorner", said.code == "reason.risksCorner" && isInCorner(after, tile) && count > 0 &&
                                   std::abs(percentOfNewTiles(after, isForcedOut) - count) <= 0.5},
        {"reason.leavesCorner", isInCorner(before, tile) && !isInCorner(after, tile)},
        {"reason.leavesEdge", !isAt(before, tile, {5, 6, 9, 10}) && isAt(after, tile, {5, 6, 9, 10})},
        {"reason.partsLargeTiles", touch(before, tile, count) && !touch(after, tile, count)},
        {"reason.splitsPair", touch(before, tile, tile) && !touch(after, tile, tile) && !move.made.contains(2 * tile)},
        {"reason.buriesTile", buriedIn(after) > buriedIn(before)},
        {"reason.missesMerge", !move.made.contains(tile) && std::ranges::any_of(allDirections, isMadeByAnother)},
        {"drill.missesRow", tile == largestOf(after) && !isLocked(after, tile, true)},
        {"drill.missesColumn", tile == largestOf(after) && !isLocked(after, tile, false)},
        {"drill.missesCorner", tile == largestOf(after) && !isInCorner(before, tile) && !isInCorner(after, tile)},
        {"drill.missesPair", !touch(after, tile, tile)},
    };
    return truths.contains(said.code) && truths.at(said.code);
}

bool meets(const Scenario& scenario, const Grid& grid) {
    const int largest = largestOf(grid);
    const std::map<Goal, bool> met{{Goal::Chain, largest == argument(scenario.task(), "tile")},
                                   {Goal::Corner, isInCorner(grid, largest)},
                                   {Goal::Lock, isInCorner(grid, largest) && isLocked(grid, largest, true)},
                                   {Goal::Room, std::ranges::count(grid, 0) >= argument(scenario.task(), "count")}};
    return met.at(scenario.goal);
}

// Plays by the game's rules, and checks each verdict on the way.
bool succeeds(const Scenario& scenario, Rng& rng, auto choose) {
    Attempt attempt{.board = scenario.board};
    while (judge(scenario, attempt).standing == Standing::Open) {
        attempt.board = slide(attempt.board, choose(attempt.board)).board;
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
        {Theme::Safety, {"reason.avoidsRisk"}}};
    for (const Drill& drill : shipped().drills) {
        const Grid before = gridOf(drill.board);
        CAPTURE(drill.board);
        REQUIRE(slid(before, drill.best).grid != before);
        CHECK(afterEachMove(before).size() >= static_cast<std::size_t>(std::array{2, 3, 3, 4}[drill.level - 1]));
        for (const Direction direction : allDirections) {
            if (slid(before, direction).grid == before) {
                continue;
            }
            const Verdict verdict = judge(drill, {.board = {}, .moves = 1, .lastMove = direction});
            const bool isBest = direction == drill.best;
            INFO(nameOf(direction), ": ", verdict.detail.code);
            CHECK(verdict.standing == (isBest ? Standing::Passed : Standing::Failed));
            CHECK(isTrue(verdict.detail, before, direction));
            CHECK(merits.at(drill.theme).contains(verdict.detail.code) == isBest);
            // A fault that the best move has too would explain nothing.
            CHECK(isTrue(verdict.detail, before, drill.best) == isBest);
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
    CHECK(answers.size() == 20);
    for (const auto& [set, counts] : answers) {
        CHECK(counts == std::array{4, 4, 4, 4});
    }
    CHECK(ids.size() == shipped().drills.size() + shipped().scenarios.size());
}

TEST_CASE("at level 1 no wrong move merges more than the best one") {
    for (const Drill& drill : shipped().drills) {
        const Grid before = gridOf(drill.board);
        const auto worth = [&](Direction direction) {
            const auto made = slid(before, direction).made;
            return std::pair(made.empty() ? 0 : *made.rbegin(), made.size());
        };
        for (const Direction direction : allDirections) {
            const bool isLure =
                worth(direction).first > worth(drill.best).first && worth(direction).second > worth(drill.best).second;
            CHECK_FALSE((drill.level == 1 && isLure));
        }
    }
}

// When this fails after a change to the engine, run `twenty48-dev drills` again: docs/practice.md says how.
TEST_CASE("the hint is each drill's answer, and the coach faults every other move") {
    engine::Adviser adviser(engine::shippedWeights(), engine::Effort::Normal);
    for (const Drill& drill : shipped().drills) {
        CAPTURE(drill.board);
        const Rating rating = adviser.rate(drill.board);
        CHECK(rating.best() == drill.best);
        for (const Direction direction : allDirections) {
            CHECK((!rating.of(direction) || direction == drill.best || isFault(gradeOf(rating, direction))));
        }
    }
}

TEST_CASE("the scenarios are done by following the hints, and seldom by moving at random") {
    engine::Adviser adviser(engine::shippedWeights(), engine::Effort::Fast);
    Rng rng(20480);
    const auto byHint = [&](const Board& board) { return *adviser.advise(board).best; };
    const auto atRandom = [&](const Board& board) {
        Direction direction = allDirections[rng.below(4)];
        while (!slide(board, direction).moved) {
            direction = allDirections[rng.below(4)];
        }
        return direction;
    };
    constexpr int tries = 5;
    std::size_t hinted = 0;
    std::size_t lucky = 0;
    for (const Scenario& scenario : shipped().scenarios) {
        CAPTURE(scenario.board);
        CHECK_FALSE(meets(scenario, gridOf(scenario.board)));
        for (int turn = 0; turn < tries; ++turn) {
            hinted += succeeds(scenario, rng, byHint) ? 1 : 0;
            lucky += succeeds(scenario, rng, atRandom) ? 1 : 0;
        }
    }
    const std::size_t playouts = tries * shipped().scenarios.size();
    CHECK(hinted >= playouts * 9 / 10);
    CHECK(lucky <= playouts / 5);
}

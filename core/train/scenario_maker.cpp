#include "train/scenario_maker.hpp"

#include "coach/facts.hpp"
#include "coach/practice/shapes.hpp"
#include "train/learners.hpp"
#include "train/playout.hpp"
#include "train/positions.hpp"

namespace twenty48::train {
namespace {

using practice::Goal;
using practice::Scenario;

constexpr Exponent smallestLargest = 7;
constexpr double fewestMeanMoves = 2.5;
constexpr int mostMoves = 12;
constexpr int screeningPlayouts = 12;
constexpr int planningPlayouts = 100;
constexpr int carelessPlayouts = 1000;
constexpr double reliable = 0.9;
constexpr double byChance = 0.2;

bool suits(Goal goal, const Board& board) {
    switch (goal) {
    case Goal::Chain:
        // There are tiles enough for it.
        return isLargestInCorner(board) && board.tileSum() >= 2 * tileValue(board.largest());
    case Goal::Corner:
        return isLargestOnEdge(board) && !isLargestInCorner(board);
    case Goal::Lock:
        return runsAlongHomeRow(board, Direction::Left) && !practice::isRowLocked(board);
    case Goal::Room:
        break;
    }
    return board.emptyCount() <= 1;
}

} // namespace

ScenarioMaker::ScenarioMaker(const std::vector<Scenario>& kept, std::size_t setSize, Seed seed)
    : setSize_(setSize), rng_(seed) {
    for (const Scenario& scenario : kept) {
        ++sets_[static_cast<std::size_t>(scenario.goal)].kept;
    }
}

bool ScenarioMaker::offer(const Board& board) {
    if (board.largest() < smallestLargest || !practice::hasOneLargest(board)) {
        return false;
    }
    const Board turned = practice::turned(board, rng_.below(symmetryCount));
    for (std::size_t goal = 0; goal < sets_.size(); ++goal) {
        Scenario scenario{.goal = static_cast<Goal>(goal), .moveLimit = mostMoves, .board = turned};
        if (sets_[goal].size() >= setSize_ || !suits(scenario.goal, turned)) {
            continue;
        }
        scenario.moveLimit = limitFor(scenario).value_or(0);
        if (const auto confirmed = scenario.moveLimit > 0 ? confirm(scenario) : std::nullopt) {
            sets_[goal].added.push_back(*confirmed);
            return true;
        }
    }
    return false;
}

std::size_t ScenarioMaker::missing() const {
    return missingFrom(sets_, setSize_);
}

std::vector<ConfirmedScenario> ScenarioMaker::scenarios() const {
    return easiestFirst(sets_, [](const ConfirmedScenario& each) { return each.scenario.moveLimit; });
}

std::optional<int> ScenarioMaker::play(const Scenario& scenario, const Policy& policy) {
    Board board = scenario.board;
    for (int moves = 1; moves <= scenario.moveLimit && canMove(board); ++moves) {
        board = afterMove(board, policy(board), rng_);
        if (scenario.isMetBy(board)) {
            return moves;
        }
    }
    return std::nullopt;
}

double ScenarioMaker::successOf(const Scenario& scenario, int playouts, const std::function<Policy()>& makePolicy) {
    int successes = 0;
    for (int playout = 0; playout < playouts; ++playout) {
        successes += play(scenario, makePolicy()) ? 1 : 0;
    }
    return static_cast<double>(successes) / playouts;
}

ScenarioMaker::Policy ScenarioMaker::planning(const Scenario& scenario) {
    return [scenario, movesLeft = scenario.moveLimit](const Board& board) mutable {
        return practice::plannedMove(scenario, board, movesLeft--);
    };
}

ScenarioMaker::Policy ScenarioMaker::circling() {
    const int step = rng_.below(2) == 0 ? 1 : 3;
    return [step, key = rng_.below(4)](const Board& board) mutable {
        do {
            key = (key + step) % 4;
        } while (!slide(board, allDirections[key]).moved);
        return allDirections[key];
    };
}

// The moves that the slowest of a few playouts took, if all succeed and they are not over at once.
std::optional<int> ScenarioMaker::limitFor(const Scenario& scenario) {
    int slowest = 0;
    int total = 0;
    for (int playout = 0; playout < screeningPlayouts; ++playout) {
        const int moves = play(scenario, planning(scenario)).value_or(0);
        if (moves < 2) {
            return std::nullopt;
        }
        slowest = std::max(slowest, moves);
        total += moves;
    }
    return total >= fewestMeanMoves * screeningPlayouts ? std::optional(slowest) : std::nullopt;
}

std::optional<ConfirmedScenario> ScenarioMaker::confirm(const Scenario& scenario) {
    const auto random = [this] { return Policy([this](const Board& board) { return randomMove(board, rng_); }); };
    ConfirmedScenario tried{.scenario = scenario,
                            .atRandom = successOf(scenario, carelessPlayouts, random),
                            .byCircling = successOf(scenario, carelessPlayouts, [&] { return circling(); })};
    if (std::max(tried.atRandom, tried.byCircling) > byChance) {
        return std::nullopt;
    }
    tried.byPlanning = successOf(scenario, planningPlayouts, [&] { return planning(scenario); });
    return tried.byPlanning >= reliable ? std::optional(tried) : std::nullopt;
}

} // namespace twenty48::train

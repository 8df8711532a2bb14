#pragma once

// Chooses scenarios among the positions that it is offered. docs/practice.md has the method.

#include "coach/practice/scenario.hpp"
#include "rules/direction.hpp"
#include "rules/rng.hpp"
#include "train/sets.hpp"

#include <functional>
#include <optional>

namespace twenty48::train {

// With the share of playouts that met the goal in time, on seeds that had no part in setting the limit.
struct ConfirmedScenario {
    practice::Scenario scenario;
    double byPlanning = 0;
    double atRandom = 0;
    // By going round the four directions in turn.
    double byCircling = 0;
};

class ScenarioMaker {
public:
    // A set is one goal.
    ScenarioMaker(const std::vector<practice::Scenario>& kept, std::size_t setSize, Seed seed);

    // For a board that has a move. Whether it was taken.
    bool offer(const Board& board);

    std::size_t missing() const;
    // The new ones, by goal, and within a set the shortest first.
    std::vector<ConfirmedScenario> scenarios() const;

private:
    using Policy = std::function<Direction(const Board&)>;

    // The moves that it took, if it succeeded.
    std::optional<int> play(const practice::Scenario& scenario, const Policy& policy);
    double successOf(const practice::Scenario& scenario, int playouts, const std::function<Policy()>& makePolicy);
    static Policy planning(const practice::Scenario& scenario);
    Policy circling();
    std::optional<int> limitFor(const practice::Scenario& scenario);
    std::optional<ConfirmedScenario> confirm(const practice::Scenario& scenario);

    std::size_t setSize_;
    Rng rng_;
    std::array<GrowingSet<ConfirmedScenario>, practice::goalNames.size()> sets_;
};

} // namespace twenty48::train

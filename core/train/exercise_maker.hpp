#pragma once

// Plays games as learners do, and offers their positions as drills and scenarios until every set is full.

#include "coach/practice/catalogue.hpp"
#include "train/drill_maker.hpp"
#include "train/scenario_maker.hpp"

namespace twenty48::train {

struct ExerciseOrder {
    // For each theme at each level, and for each goal.
    std::size_t drills = 0;
    std::size_t scenarios = 0;
    Seed seed = 0;
    // These count towards their sets, and are not judged again: players have their marks on them.
    practice::Catalogue kept{};
};

// Only the new ones.
struct MadeExercises {
    std::vector<ConfirmedDrill> drills;
    std::vector<ConfirmedScenario> scenarios;
    std::uint32_t games = 0;
    DrillFunnel funnel;
};

// `progress` hears the share that is done.
MadeExercises makeExercises(const ExerciseOrder& order, const std::function<void(double)>& progress);

} // namespace twenty48::train

#pragma once

#include "train/trials.hpp"

namespace twenty48::train {

// Gives the model the networks that make the trials likeliest. It must hold the baselines that they were made with.
void fitChances(engine::ChanceModel& model, const std::vector<Trial>& trials, Seed seed);

} // namespace twenty48::train

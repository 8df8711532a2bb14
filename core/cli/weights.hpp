#pragma once

// The files of weights that a command reads.

#include "cli/command.hpp"
#include "engine/weights/weights.hpp"

namespace twenty48::cli {

struct ChosenWeights {
    engine::Weights weights;
    // Tells one set from another in an arena's results. Empty for the shipped one.
    std::string checksum;
};

Option weightsOption();

// The shipped weights, but for those that the folder named by --weights holds.
Result<ChosenWeights> readWeights(const Arguments& arguments);

} // namespace twenty48::cli

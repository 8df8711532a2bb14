#pragma once

// The files of weights that a command reads and writes.

#include "cli/command.hpp"
#include "engine/weights/weights.hpp"

#include <functional>

namespace twenty48::cli {

struct ChosenWeights {
    engine::Weights weights;
    // Tells one set from another in an arena's results. Empty for the shipped one.
    std::string checksum;
};

Option weightsOption();

// The shipped weights, but for those that the folder named by --weights holds.
Result<ChosenWeights> readWeights(const Arguments& arguments);

// The file is tried before the long work of `make`, and written after it, so that neither a bad path nor Ctrl+C
// loses anything. Gives the size.
Result<std::size_t> writeWeights(const std::string& path, const std::function<std::string()>& make);

} // namespace twenty48::cli

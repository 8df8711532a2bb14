#pragma once

#include "engine/weights/weights.hpp"

namespace twenty48::engine {

// The files of this folder, inside the program, so that the command and the npm package need none beside them.
const Weights& shippedWeights();

} // namespace twenty48::engine

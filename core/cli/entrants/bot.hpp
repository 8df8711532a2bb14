#pragma once

#include "cli/arena/match.hpp"

namespace twenty48::cli {

// Someone's program, as a contestant. Each game gets a new process, so that a bot with a memory plays the same games on
// any number of threads.
std::unique_ptr<arena::Contestant> enterBot(const std::string& command, int timeoutSeconds);

} // namespace twenty48::cli

#pragma once

#include "cli/command.hpp"

namespace twenty48::cli {

// Runs the command that the words name, or prints the help, the version or what is wrong with them.
Exit runCommandLine(std::vector<std::string> words);

} // namespace twenty48::cli

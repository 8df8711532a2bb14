#pragma once

#include "cli/command.hpp"

namespace twenty48::cli {

// A program whose subcommands are the Registrations that were linked into it.
struct Program {
    std::string_view name;
    std::string_view summary;
};

// Runs the subcommand that main's arguments name, or prints the help, the version or what is wrong with them. Gives the
// exit status.
int runProgram(const Program& program, int argc, char** argv);

} // namespace twenty48::cli

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return twenty48::cli::runProgram(
        {.name = "twenty48", .summary = "Hints, reviews, verified scores and an arena for 2048"}, argc, argv);
}

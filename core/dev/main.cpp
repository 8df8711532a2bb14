#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return twenty48::cli::runProgram(
        {.name = "twenty48-dev", .summary = "Makes and measures twenty48's weights and exercises"}, argc, argv);
}

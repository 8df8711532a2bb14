#include "cli/command_line.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

int main(int argc, char** argv) {
    using namespace twenty48::cli;
    Exit status = runCommandLine({argv + 1, argv + argc});
    // The stream remembers a failed write, so this one check serves every command.
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = fail(Exit::BadInput, {"command.cannotPrint", {{"cause", std::strerror(errno)}}});
    }
    return static_cast<int>(status);
}

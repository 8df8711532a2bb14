#include "cli/arena_files.hpp"

namespace twenty48::cli {
namespace {

Exit run(const Arguments& arguments) {
    arena::Results results;
    for (const std::string& path : arguments.operands) {
        if (const auto error = mergeResults(path, results)) {
            return fail(Exit::BadInput, *error);
        }
    }
    if (results.games.empty()) {
        return fail(Exit::BadInput, {"command.noGames"});
    }
    return printReport(results, arguments);
}

const Registration merge({
    .name = "merge",
    .operands = "FILE...",
    .summary = "Give one report on the files that 'arena --results' wrote",
    .options = {},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

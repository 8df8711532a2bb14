#include "cli/arena/report.hpp"
#include "cli/arena_files.hpp"

namespace twenty48::cli {
namespace {

Exit run(const Arguments& arguments) {
    arena::Results first;
    arena::Results second;
    for (const auto& [path, results] :
         {std::pair(arguments.operands.front(), &first), {arguments.text("against"), &second}}) {
        if (const auto error = mergeResults(path, *results)) {
            return fail(Exit::BadInput, *error);
        }
    }
    const auto comparison = arena::compare(first, second);
    if (!comparison) {
        return fail(Exit::BadInput, comparison.error());
    }
    if (arguments.has("json")) {
        std::puts(arena::comparisonJson(*comparison).c_str());
    } else {
        std::printf("First: %s\nSecond: %s\n\n%s", arena::printable(first.setup).c_str(),
                    arena::printable(second.setup).c_str(), arena::comparisonText(*comparison).c_str());
    }
    return Exit::Done;
}

const Registration compare({
    .name = "compare",
    .operands = "FILE",
    .summary = "Say whether one file of 'arena --results' is really better than another",
    .options = {{.name = "against",
                 .value = "FILE",
                 .help = "The second run, on the same seeds and starts",
                 .isRequired = true}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

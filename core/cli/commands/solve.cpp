#include "endgame/solve.hpp"

#include "cli/board_text.hpp"
#include "cli/command.hpp"
#include "cli/input.hpp"
#include "cli/progress.hpp"
#include "formats/walls.hpp"
#include "report/results.hpp"

#include <climits>
#include <cstdio>

namespace twenty48::cli {
namespace {

void print(const BoardReading& reading, const endgame::Answer& answer) {
    printBoard(reading);
    const auto best = answer.chances.best();
    if (!best) {
        std::puts("\nNo move is left.");
        return;
    }
    std::printf("\nBest: %s\nExact chance of making one more %u after each move, from %llu positions:\n",
                std::string(nameOf(*best)).c_str(), tileValue(answer.target),
                static_cast<unsigned long long>(answer.positions));
    for (const Direction direction : allDirections) {
        std::printf("  %-6s", std::string(nameOf(direction)).c_str());
        if (const auto& chance = answer.chances.of[indexOf(direction)]) {
            std::printf("%7.2f%%\n", 100 * *chance);
        } else {
            std::puts(" blocked");
        }
    }
}

Exit run(const Arguments& arguments) {
    const endgame::Rules rules{static_cast<std::uint32_t>(arguments.number("target")), arguments.text("formation")};
    if (const auto fault = endgame::faultOf(rules)) {
        return fail(Exit::BadUsage, *fault);
    }
    const auto reading = readBoardArgument(arguments.operands.front());
    if (!reading) {
        return fail(Exit::BadInput, reading.error());
    }
    const auto answer = endgame::solve(withWallsFrom(*reading, rules.target), rules, progressBar());
    if (!answer) {
        return fail(Exit::BadInput, answer.error());
    }
    if (arguments.has("json")) {
        std::puts(answerJson(reading->board, *answer, reading->form).c_str());
    } else {
        print(*reading, *answer);
    }
    return Exit::Done;
}

Choices formationNames() {
    Choices names;
    for (const endgame::Formation& formation : endgame::formations) {
        names.emplace_back(formation.name);
    }
    return names;
}

const Registration solve({
    .name = "solve",
    .operands = "BOARD|FILE",
    .summary = "Give each move's exact chance in an endgame",
    .options = {{"target", "TILE",
                 "Make one more of this tile. Tiles as large or larger are walls, which may not move or merge", "",
                 Range{1, INT_MAX}},
                {"formation", "NAME",
                 "Play by this formation's rules. The target is then its smallest wall, unless it is given", "",
                 formationNames()}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

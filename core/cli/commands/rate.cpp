#include "cli/board_text.hpp"
#include "cli/entrants/entrant.hpp"
#include "cli/input.hpp"
#include "cli/level_text.hpp"
#include "coach/reason.hpp"
#include "engine/adviser.hpp"
#include "report/results.hpp"
#include "report/words.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

void print(const BoardReading& reading, const Rating& rating) {
    printBoard(reading);
    if (!rating.best()) {
        std::puts("\nNo move is left.");
        return;
    }
    std::printf("\nHint: %s\nChance that %s makes %u after each move:\n", std::string(nameOf(*rating.best())).c_str(),
                playerAt(rating.level), tileValue(rating.milestone));
    const auto reasons = reasonsFor(reading.board, rating);
    for (const Direction direction : allDirections) {
        const auto& move = rating.of(direction);
        std::printf("  %-6s %6s  %-10s  %s%s\n", std::string(nameOf(direction)).c_str(),
                    move ? describeChance(move->chance).c_str() : "",
                    move ? std::string(nameOf(gradeOf(rating, direction))).c_str() : "",
                    word(messageOf(reasons[indexOf(direction)])).c_str(), move && move->isExact ? " (exact)" : "");
    }
    if (nothingHangs(rating)) {
        std::puts("Nothing hangs on this move.");
    }
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    const auto reading = readBoardArgument(arguments.operands.front());
    if (!chosen || !reading) {
        return fail(Exit::BadInput, chosen ? reading.error() : chosen.error());
    }
    const Rating rating = engine::Adviser(chosen->weights, effortOf(arguments))
                              .rate(reading->board, *parseLevel(arguments.text("level")));
    if (arguments.has("json")) {
        std::puts(ratingJson(reading->board, rating, reading->form).c_str());
    } else {
        print(*reading, rating);
    }
    return Exit::Done;
}

const Registration rate({
    .name = "rate",
    .operands = "BOARD|FILE",
    .summary = "Give each move's chance of making the goal tile, with a grade and a reason",
    .options = {levelOption("Whose chances to give", nameOf(Level::Expert)), effortOption(), weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

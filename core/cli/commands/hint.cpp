#include "cli/board_text.hpp"
#include "cli/entrants/entrant.hpp"
#include "cli/input.hpp"
#include "report/results.hpp"
#include "rules/slide.hpp"

#include <chrono>
#include <cstdio>

namespace twenty48::cli {
namespace {

// A bot names its move and no more, so that move gets 1 and the other legal ones 0.
Result<engine::Advice> askBot(const Entrant& entrant, const Board& board) {
    engine::Advice advice;
    if (!canMove(board)) {
        return advice;
    }
    const auto chosen = (*entrant.enter())->choose(board);
    if (!chosen) {
        return chosen.error();
    }
    for (const Direction direction : allDirections) {
        if (slide(board, direction).moved) {
            advice.values[indexOf(direction)] = direction == *chosen ? 1 : 0;
        }
    }
    if (!advice.values[indexOf(*chosen)]) {
        return Error{"command.botIllegalMove", {{"move", nameOf(*chosen)}}};
    }
    advice.best = *chosen;
    return advice;
}

Result<engine::Advice> askScript(const Entrant& entrant, const Board& board) {
    const auto player = entrant.script->start(entrant.effort, entrant.depth);
    if (!player) {
        return player.error();
    }
    const auto advice = (*player)->advise(board);
    return advice ? Result<engine::Advice>(*advice) : entrant.script->explain((*player)->failedOn());
}

// A search that takes long says how far it has come.
engine::Advice askPlayer(const Entrant& entrant, const Board& board) {
    const auto player = entrant.builtIn();
    player->begin(board);
    const auto quietUntil = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    for (int told = 0; !player->think();) {
        const int depth = player->advice().depth + 1;
        if (entrant.depth > 0 && depth > told && std::chrono::steady_clock::now() > quietUntil) {
            warn({"command.stillSearching", {{"depth", depth}, {"wanted", entrant.depth}}});
            told = depth;
        }
    }
    return player->advice();
}

void print(const BoardReading& reading, const engine::Advice& advice) {
    printBoard(reading);
    if (!advice.best) {
        std::puts("\nNo move is left.");
        return;
    }
    std::printf("\n%s\nHint: %s\n", whyText(reading.board, *advice.best).c_str(),
                std::string(nameOf(*advice.best)).c_str());
    for (const Direction direction : allDirections) {
        std::printf("  %-7s", std::string(nameOf(direction)).c_str());
        if (const auto& value = advice.values[indexOf(direction)]) {
            std::printf("%.6g\n", *value);
        } else {
            std::puts("blocked");
        }
    }
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const auto entrants = readEntrants(arguments, *chosen);
    if (!entrants) {
        return fail(statusOfEntrantError(entrants.error()), entrants.error());
    }
    const Entrant& entrant = entrants->front();
    const auto reading = readBoardArgument(arguments.operands.front());
    if (!reading) {
        return fail(Exit::BadInput, reading.error());
    }
    const Board& board = reading->board;
    const auto advice = entrant.script               ? askScript(entrant, board)
                        : entrant.botCommand.empty() ? askPlayer(entrant, board)
                                                     : askBot(entrant, board);
    if (!advice) {
        return fail(Exit::BadInput, advice.error());
    }
    if (arguments.has("json")) {
        std::puts(adviceJson(board, *advice, reading->form).c_str());
    } else {
        print(*reading, *advice);
    }
    return Exit::Done;
}

const Registration hint({
    .name = "hint",
    .operands = "BOARD|FILE",
    .summary = "Give the best move on a board, and a value for each direction",
    .options = withEntrantOptions(Players::One, {}),
    .run = run,
});

} // namespace
} // namespace twenty48::cli

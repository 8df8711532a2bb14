#include "formats/verify.hpp"

#include "cli/command.hpp"
#include "cli/input.hpp"
#include "report/results.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

std::string helpUsed(const Verified& game) {
    std::string help;
    help += game.hinted ? ", hints" : "";
    help += game.autoplayed ? ", autoplay" : "";
    help += game.outcome.undos > 0 ? ", undo (" + std::to_string(game.outcome.undos) + ")" : "";
    return help.empty() ? "none recorded" : help.substr(2);
}

void describe(const Verified& game) {
    const Outcome& outcome = game.outcome;
    std::printf("Valid%s\n", game.practice ? ", but a practice game" : "");
    std::printf("Score         %u\n", outcome.score);
    std::printf("Moves         %u%s\n", outcome.moves, canMove(outcome.board) ? ", unfinished" : "");
    std::printf("Largest tile  %u\n", tileValue(outcome.board.largest()));
    std::printf("Last board    %s\n", boardCode(outcome.board).c_str());
    std::printf("Seed          %s\n",
                game.seed ? std::to_string(*game.seed).c_str() : "none: the replay states its own new tiles");
    std::printf("Help          %s\n", helpUsed(game).c_str());
}

Exit run(const Arguments& arguments) {
    const auto verdict = verifyArgument(arguments.operands.front());
    if (arguments.has("json")) {
        std::puts(verdictJson(verdict).c_str());
    } else if (verdict) {
        describe(*verdict);
    }
    return verdict ? Exit::Done : fail(Exit::BadInput, verdict.error());
}

const Registration registration({.name = "verify",
                                 .operands = "RECORD|FILE",
                                 .summary = "Replay a game and print its true score",
                                 .options = {},
                                 .run = run});

} // namespace
} // namespace twenty48::cli

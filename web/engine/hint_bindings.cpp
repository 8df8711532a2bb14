// The hint, in slices, so that a worker can hear a newer request between them.

#include "engine/player.hpp"
#include "report/results.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

#include <emscripten/bind.h>

namespace twenty48 {
namespace {

struct Choice {
    std::string player;
    engine::Effort effort = engine::Effort::Normal;
    int depth = 0;

    bool operator==(const Choice&) const = default;
};

// The player is kept while the choice stays the same, since its table speeds up the next hint.
Choice choice;
std::unique_ptr<engine::Player> player;
std::optional<Board> board;

// Returns what is wrong with the request, or nothing. Either way the last search is over.
std::string beginHint(const std::string& code, const std::string& playerName, const std::string& effortName,
                      int depth) {
    board.reset();
    const auto parsed = parseBoardCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!parsed || !effort) {
        return parsed ? word(effort.error()) : word(parsed.error());
    }
    if (const Choice wanted{playerName, *effort, depth}; !player || wanted != choice) {
        // Freed first, so that two tables never count towards the heap's high-water mark.
        player.reset();
        auto made = engine::makePlayer(playerName, *effort, depth);
        if (!made) {
            return word(made.error());
        }
        player = std::move(*made);
        choice = wanted;
    }
    board = *parsed;
    player->begin(*board);
    return "";
}

bool continueHint() {
    return !board || player->think();
}

// "null" when no hint has begun.
std::string hintJson() {
    return board ? adviceJson(*board, player->advice()) : "null";
}

void resetEngine() {
    board.reset();
    if (player) {
        player->reset();
    }
}

} // namespace

EMSCRIPTEN_BINDINGS(hint) {
    emscripten::function("beginHint(board, player, effort, depth)", &beginHint);
    emscripten::function("continueHint", &continueHint);
    emscripten::function("hintJson", &hintJson);
    emscripten::function("resetEngine", &resetEngine);
}

} // namespace twenty48

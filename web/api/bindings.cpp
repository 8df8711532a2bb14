// The npm package's functions. Each gives the JSON that the command prints, or an object with an `error`.

#include "engine/adviser.hpp"
#include "engine/kept_players.hpp"
#include "engine/shipped/weights.hpp"
#include "formats/verify.hpp"
#include "report/json.hpp"
#include "report/results.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

#include <emscripten/bind.h>

namespace twenty48 {
namespace {

std::string errorJson(const Error& error) {
    return jsonText({{"error", word(error)}});
}

engine::KeptPlayers& players() {
    static engine::KeptPlayers kept(engine::shippedWeights());
    return kept;
}

std::string hintJson(const std::string& code, const std::string& playerName, const std::string& effortName, int depth) {
    const auto board = parseBoardCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!board || !effort) {
        return errorJson(board ? effort.error() : board.error());
    }
    const auto player = players().get(playerName, *effort, depth);
    return player ? adviceJson(*board, (*player)->advise(*board)) : errorJson(player.error());
}

std::string rateJson(const std::string& code, const std::string& effortName, const std::string& levelName) {
    const auto board = parseBoardCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!board || !effort) {
        return errorJson(board ? effort.error() : board.error());
    }
    const auto level = parseLevel(levelName);
    if (!level) {
        return errorJson(level.error());
    }
    return ratingJson(*board, static_cast<engine::Adviser*>(*players().get("expert", *effort))->rate(*board, *level));
}

std::string verifyJson(const std::string& bytes) {
    return verdictJson(verify(bytes));
}

std::string slideJson(const std::string& code, const std::string& directionName) {
    const auto board = parseBoardCode(code);
    if (!board) {
        return errorJson(board.error());
    }
    const auto direction = parseDirection(directionName);
    if (!direction) {
        return errorJson({"notation.direction"});
    }
    const Slide slid = slide(*board, *direction);
    return jsonText({{"board", boardCode(slid.board)}, {"points", slid.points}, {"moved", slid.moved}});
}

} // namespace

EMSCRIPTEN_BINDINGS(api) {
    emscripten::function("hintJson", &hintJson);
    emscripten::function("rateJson", &rateJson);
    emscripten::function("verifyJson", &verifyJson);
    emscripten::function("slideJson", &slideJson);
}

} // namespace twenty48

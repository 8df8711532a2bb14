// The npm package's functions. Each gives the JSON that the command prints, or an object with an `error`.

#include "engine/adviser.hpp"
#include "engine/javascript.hpp"
#include "engine/kept_players.hpp"
#include "engine/scripted.hpp"
#include "engine/shipped/weights.hpp"
#include "formats/verify.hpp"
#include "formats/walls.hpp"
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
    const auto reading = readCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!reading || !effort) {
        return errorJson(reading ? effort.error() : reading.error());
    }
    const auto player = players().get(playerName, *effort, depth);
    return player ? adviceJson(reading->board, (*player)->advise(reading->board), reading->form)
                  : errorJson(player.error());
}

// With `Module.score` as the formula. If that fails, the answer is the board that it failed on.
std::string scoredHintJson(const std::string& code, const std::string& effortName, int depth) {
    const auto reading = readCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!reading || !effort) {
        return errorJson(reading ? effort.error() : reading.error());
    }
    const auto player = engine::makeScriptedPlayer(engine::scoreInJavaScript, *effort, depth);
    if (!player) {
        return errorJson(player.error());
    }
    const auto advice = (*player)->advise(reading->board);
    return advice ? adviceJson(reading->board, *advice, reading->form)
                  : jsonText({{"failedOn", boardCode((*player)->failedOn())}});
}

std::string rateJson(const std::string& code, const std::string& effortName, const std::string& levelName) {
    const auto reading = readCode(code);
    const auto effort = engine::parseEffort(effortName);
    if (!reading || !effort) {
        return errorJson(reading ? effort.error() : reading.error());
    }
    const auto level = parseLevel(levelName);
    if (!level) {
        return errorJson(level.error());
    }
    return ratingJson(reading->board,
                      static_cast<engine::Adviser*>(*players().get("expert", *effort))->rate(reading->board, *level),
                      reading->form);
}

std::string solveJson(const std::string& code, std::uint32_t target, const std::string& formation) {
    const auto reading = readCode(code);
    const auto answer =
        reading ? endgame::solve(withWallsFrom(*reading, target), {target, formation}) : reading.error();
    return answer ? answerJson(reading->board, *answer, reading->form) : errorJson(answer.error());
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
    emscripten::function("scoredHintJson", &scoredHintJson);
    emscripten::function("rateJson", &rateJson);
    emscripten::function("solveJson", &solveJson);
    emscripten::function("verifyJson", &verifyJson);
    emscripten::function("slideJson", &slideJson);
}

} // namespace twenty48

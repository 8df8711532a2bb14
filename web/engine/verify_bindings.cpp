#include "formats/verify.hpp"
#include "report/json_writer.hpp"
#include "report/results.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

#include <emscripten/bind.h>

namespace twenty48 {
namespace {

std::string verifyJson(const std::string& bytes) {
    return verdictJson(verify(bytes));
}

std::string slideJson(const std::string& code, const std::string& directionName) {
    const auto board = parseBoardCode(code);
    if (!board) {
        return json::Object().add("error", word(board.error())).text();
    }
    const auto direction = parseDirection(directionName);
    if (!direction) {
        return json::Object().add("error", "a direction is up, right, down or left").text();
    }
    const Slide slid = slide(*board, *direction);
    return json::Object()
        .add("board", boardCode(slid.board))
        .add("points", slid.points)
        .add("moved", slid.moved)
        .text();
}

} // namespace

EMSCRIPTEN_BINDINGS(verify) {
    emscripten::function("verifyJson", &verifyJson);
    emscripten::function("slideJson", &slideJson);
}

} // namespace twenty48

#include "formats/verify.hpp"
#include "report/json.hpp"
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
        return jsonText({{"error", word(board.error())}});
    }
    const auto direction = parseDirection(directionName);
    if (!direction) {
        return jsonText({{"error", word({"notation.direction"})}});
    }
    const Slide slid = slide(*board, *direction);
    return jsonText({{"board", boardCode(slid.board)}, {"points", slid.points}, {"moved", slid.moved}});
}

} // namespace

EMSCRIPTEN_BINDINGS(verify) {
    emscripten::function("verifyJson", &verifyJson);
    emscripten::function("slideJson", &slideJson);
}

} // namespace twenty48

#include "engine/rate.hpp"
#include "rules/notation.hpp"

#include <emscripten/bind.h>

namespace twenty48 {
namespace {

// The text for decodeRating, or nothing for a bad board code. It leaves a hint in progress alone.
std::string rateBoard(const std::string& code) {
    const auto board = parseBoardCode(code);
    return board ? encodeRating(engine::rate(*board)) : "";
}

} // namespace

EMSCRIPTEN_BINDINGS(rating) {
    emscripten::function("rateBoard(board)", &rateBoard);
}

} // namespace twenty48

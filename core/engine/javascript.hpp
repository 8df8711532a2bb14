#pragma once

#include "rules/board.hpp"

// From javascript.js, and so only in WebAssembly.
extern "C" double callScoreInJavaScript(const twenty48::Exponent* cells);

namespace twenty48::engine {

// A ScoreFunction that calls `Module.score`. After a failure, `Module.fault` has what that threw or answered.
inline double scoreInJavaScript(const Board& board) {
    return callScoreInJavaScript(board.cells.data());
}

} // namespace twenty48::engine

#pragma once

// Which weights judge a board. That depends on the board alone, so a page fetches only what its game has come to need.

#include "rules/board.hpp"

#include <string_view>

namespace twenty48::engine {

// One network judges the early game, and a larger one the rest. No board waits for the files that come on request.
enum class Stage : std::uint8_t { Early, Later, OnRequest };

struct WeightFile {
    // The file is NAME.bin.
    std::string_view name;
    // The first stage that needs it. All later ones do too.
    Stage stage;
};

inline constexpr std::array weightFiles{
    WeightFile{"early", Stage::Early},
    WeightFile{"baseline", Stage::Early},
    WeightFile{"level-casual", Stage::Early},
    WeightFile{"later", Stage::Later},
    WeightFile{"level-beginner", Stage::OnRequest},
    WeightFile{"level-strong", Stage::OnRequest},
};

// The stage to have ready: 2048 announces the later one.
constexpr Stage stageAhead(const Board& board) {
    return board.largest() >= winningExponent ? Stage::Later : Stage::Early;
}

// It begins halfway from 2048 to the next tile, which leaves hundreds of moves for its download.
constexpr Stage stageOf(const Board& board) {
    return board.tileSum() >= 2048 + 1024 ? stageAhead(board) : Stage::Early;
}

} // namespace twenty48::engine

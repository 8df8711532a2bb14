#pragma once

// Which weights judge a board. That depends on the board alone, so a page fetches only what its game has come to need.

#include "rules/board.hpp"

#include <string_view>

namespace twenty48::engine {

// One network judges the early game, and a larger one the rest, at last with a book. No board waits for the files that
// come on request.
enum class Stage : std::uint8_t { Early, Later, Last, OnRequest };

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
    WeightFile{"book", Stage::Last},
    WeightFile{"level-beginner", Stage::OnRequest},
    WeightFile{"level-strong", Stage::OnRequest},
};

// The stage to have ready: 2048 announces the later one, and 16384 the last.
constexpr Stage stageAhead(const Board& board) {
    const Exponent largest = board.largest();
    return largest >= 14 ? Stage::Last : largest >= winningExponent ? Stage::Later : Stage::Early;
}

// Each begins halfway from its tile to the next, which leaves hundreds of moves for its download.
constexpr Stage stageOf(const Board& board) {
    const std::uint32_t sum = board.tileSum();
    return std::min(stageAhead(board), sum >= 16384 + 8192  ? Stage::Last
                                       : sum >= 2048 + 1024 ? Stage::Later
                                                            : Stage::Early);
}

} // namespace twenty48::engine

#pragma once

// Which weights judge a board. That depends on the board alone, so a page fetches only what its game has come to need.

#include "rules/board.hpp"

#include <string_view>

namespace twenty48::engine {

// The small network judges the early game, and the large one the rest. The late game adds the endgames with six walls,
// and the finish. No board waits for the files that come on request.
enum class Stage : std::uint8_t { Early, Middle, Late, OnRequest };

struct WeightFile {
    // The file is NAME.bin.
    std::string_view name;
    // The first stage that needs it. All later ones do too.
    Stage stage;
};

inline constexpr std::array weightFiles{
    WeightFile{"coach", Stage::Early},
    WeightFile{"chances", Stage::Early},
    WeightFile{"level-casual", Stage::Early},
    WeightFile{"network", Stage::Middle},
    WeightFile{"three-and-two-256", Stage::Middle},
    WeightFile{"three-and-three-512", Stage::Late},
    WeightFile{"four-and-two-512", Stage::Late},
    WeightFile{"three-and-three-256", Stage::Late},
    WeightFile{"three-and-three-1024", Stage::Late},
    WeightFile{"finish", Stage::Late},
    WeightFile{"level-beginner", Stage::OnRequest},
    WeightFile{"level-strong", Stage::OnRequest},
};

inline constexpr std::uint32_t middleStageSum = 2048 + 1024;

// The stage to have ready: 2048 announces the middle game, and 8192 the late one.
constexpr Stage stageAhead(const Board& board) {
    return board.largest() >= 13 ? Stage::Late : board.largest() >= 11 ? Stage::Middle : Stage::Early;
}

// The last stage that play can come to before it makes this tile.
constexpr Stage stageBefore(Exponent goal) {
    return goal > 13 ? Stage::Late : Stage::Middle;
}

// A stage begins halfway from the tile that announced it to the next, which leaves hundreds of moves for its download.
constexpr Stage stageOf(const Board& board) {
    const Stage ahead = stageAhead(board);
    if (ahead == Stage::Late) {
        return board.tileSum() >= 8192 + 4096 ? Stage::Late : Stage::Middle;
    }
    return ahead == Stage::Middle && board.tileSum() >= middleStageSum ? Stage::Middle : Stage::Early;
}

} // namespace twenty48::engine

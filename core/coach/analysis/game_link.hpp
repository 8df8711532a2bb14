#pragma once

// The game and the analysis are in separate WebAssembly modules. The shell carries this one way, and Orders the other.

#include "play/controller.hpp"

namespace twenty48 {

struct GameState {
    Board board;
    Phase phase = Phase::Playing;
    bool pausedByHost = false;
    bool autoplaying = false;
    bool searching = false;
    std::optional<Direction> heldMove{};
    bool warned = false;
    bool exercise = false;
};

} // namespace twenty48

#pragma once

// The game and the analysis are in separate WebAssembly modules. The shell carries these values between them.

#include "play/controller.hpp"

#include <string>

namespace twenty48 {

struct GameState {
    Board board;
    Phase phase = Phase::Playing;
    bool pausedByHost = false;
    bool autoplaying = false;
    bool searching = false;
    std::optional<Direction> heldMove{};
    bool warned = false;
};

// What becomes of the game's held move.
enum class Ruling : std::uint8_t { None, Play, Warn, Drop };

// Commands for the game's Controller, to be run in this order.
struct GameOrders {
    bool newGame = false;
    std::optional<bool> setAutoplay;
    // The player whose move to request.
    std::optional<std::string> moveBy;
    std::optional<bool> setGuided;
    Ruling ruling = Ruling::None;
};

} // namespace twenty48

#pragma once

#include "paint/tile_values.hpp"
#include "play/controller.hpp"

#include <string>

namespace twenty48::web {

// The whole current state, as plain values. A direction is its name, or empty for none.
struct View {
    std::string state;
    std::string board;
    TileValues tiles{};
    std::uint32_t score = 0;
    std::uint32_t best = 0;
    std::uint32_t maxTile = 0;
    std::uint32_t moves = 0;
    Seed seed = 0;
    bool practice = false;
    bool exercise = false;
    bool assisted = false;
    bool countsTowardsBest = false;
    bool holdsNewBest = false;
    bool canUndo = false;
    bool paused = false;
    bool pausedByHost = false;
    bool worthKeeping = false;
    bool autoplaying = false;
    std::string heldMove;
    bool warned = false;
    std::string hint;
    std::string hintSource;
    std::uint32_t awaitedSearch = 0;
    std::string searchPlayer;
};

// What one command did.
struct News {
    std::string moved;
    std::string blocked;
    std::uint32_t points = 0;
    // The tiles that merges made, each in its cell.
    TileValues merged{};
    int spawnCell = 0;
    bool newGame = false;
    bool swapped = false;
    bool undone = false;
    bool hinted = false;
    bool newLargest = false;
    bool newBest = false;
    bool won = false;
    bool over = false;
    bool refused = false;
    bool started = false;
    bool stopped = false;
};

struct Update {
    View view;
    News news;
};

Update describe(const Controller& controller, const Events& events);

} // namespace twenty48::web

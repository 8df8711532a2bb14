#pragma once

#include "message_value.hpp"
#include "paint/tile_values.hpp"
#include "visit/visit.hpp"

#include <string>

namespace twenty48::web {

EMSCRIPTEN_DECLARE_VAL_TYPE(NoteValues);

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
    // These four are of the player's own game, which waits during an exercise. `day` is 0 unless that is a daily game.
    std::uint32_t id = 0;
    int day = 0;
    std::uint32_t ownScore = 0;
    std::uint32_t ownMoves = 0;
    // That game waits, and is alive.
    bool waits = false;
    // "first", "helped", "later", or empty.
    std::string dailyTry;
    // Of the link's challenge, or 0.
    std::uint32_t toBeat = 0;
    bool friendHadHelp = false;
    bool challenged = false;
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
    bool asks = false;
    bool chosen = false;
    // For the statistics: copies that hold one entry each. A note replaces an earlier one with the same key.
    NoteValues notes{emscripten::val::object()};
    MessageValues problems = valuesOf({});
};

struct Update {
    View view;
    News news;
};

std::string nameOrEmpty(std::optional<Direction> direction);

Update describe(const Visit& visit, const Visit::Outcome& outcome);

} // namespace twenty48::web

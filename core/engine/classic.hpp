#pragma once

// The classic players, after Bryan Burgers' article "Playing 2048 with Code". Each is a score for a board, never
// negative, under a full expectimax. To add one, write classic/NAME.cpp with `int NAME(Bitboard)` in this namespace.

#include "engine/bitboard.hpp"
#include "engine/player.hpp"

namespace twenty48::engine::classic {

#define CLASSIC_PLAYER(name) int name(Bitboard board);
#include "classic_players.inc"
#undef CLASSIC_PLAYER

struct Formula {
    std::string_view name;
    int (*score)(Bitboard board);
};

inline constexpr std::array formulas{
#define CLASSIC_PLAYER(name) Formula{#name, name},
#include "classic_players.inc"
#undef CLASSIC_PLAYER
};

// Each further move takes five to ten times as long. At this depth an open board can take minutes.
inline constexpr int deepest = 9;

// A depth of 0 leaves it to the effort.
constexpr int depthFor(Effort effort, int depth) {
    return depth > 0 ? depth : 2 + static_cast<int>(effort);
}

std::unique_ptr<Player> makePlayer(const Formula& formula, int depth);

} // namespace twenty48::engine::classic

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

std::unique_ptr<Player> makePlayer(const Formula& formula, int depth);

} // namespace twenty48::engine::classic

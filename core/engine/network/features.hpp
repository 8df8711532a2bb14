#pragma once

// What the expert's networks are told of a board that has just been slid. The files of weights belong to these exact
// features.

#include "engine/bitboard.hpp"

namespace twenty48::engine {

inline constexpr std::size_t featureCount = 11'000;
using Features = std::array<std::uint16_t, 38>;

Features featuresOf(Bitboard slid);

struct Upright {
    // Turned so that its weight leans to the top, and less strongly to the left.
    Bitboard board;
    std::uint32_t sum;
};

Upright uprightOf(Bitboard board);

inline std::uint32_t sumOf(Bitboard board) {
    return uprightOf(board).sum;
}

} // namespace twenty48::engine

#pragma once

// A small hand-made term beside the network. On a safe board the network cannot tell moves apart, and would put off
// merges for a hundred moves.

#include "engine/bitboard.hpp"

namespace twenty48::engine {

extern const std::array<std::int16_t, rowCount> lineTidiness;

// On the network's scale.
inline float tidiness(Bitboard board) {
    constexpr float weight = 6e-5F;
    const Bitboard columns = transpose(board);
    int sum = 0;
    for (int line = 0; line < boardSide; ++line) {
        sum += lineTidiness[rowAt(board, line)] + lineTidiness[rowAt(columns, line)];
    }
    return weight * static_cast<float>(sum);
}

} // namespace twenty48::engine

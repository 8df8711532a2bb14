#pragma once

#include "engine/bitboard.hpp"

#include <functional>

namespace twenty48::train {

// Told the share of the work that is done, now and then.
using OnProgress = std::function<void(double)>;

// Adds a tile, and its value to `sum`.
inline Bitboard spawn(Bitboard board, Rng& rng, int& sum) {
    const Bitboard spawned = withSpawn(board, rng);
    sum += ((spawned ^ board) & emptyCells(0)) != 0 ? 2 : 4;
    return spawned;
}

// The loop of both trainers. Several episodes take turns, so that each one's weights arrive from memory while the
// others move. `move(episode, pace)` plays and learns one move; the pace is 1 for the first half, and then falls to a
// fiftieth.
template <typename Episode, typename Move> void selfPlay(std::uint64_t moves, const OnProgress& onProgress, Move move) {
    std::array<Episode, 4> episodes;
    float pace = 1;
    for (std::uint64_t played = 0; played < moves; ++played) {
        if (played % 65536 == 0) {
            const double done = static_cast<double>(played) / static_cast<double>(moves);
            pace = static_cast<float>(std::min(1.0, 0.02 + (2 * (1 - done))));
            onProgress(done);
        }
        move(episodes[played % episodes.size()], pace);
    }
}

// A weight in training, with the sum of its squared errors: how much it has been used, and so how much it matters.
struct Trained {
    float weight = 0;
    float squares = 0;
};

// x to the power of -1/n, within a few percent, from the bits of the float: quick, and the same on every machine.
template <std::uint32_t n> float inverseRoot(float x) {
    constexpr std::uint32_t one = 0x3f7a0000;
    return std::bit_cast<float>(one + (one / n) - (std::bit_cast<std::uint32_t>(x) / n));
}

} // namespace twenty48::train

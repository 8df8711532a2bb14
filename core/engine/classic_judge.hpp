#pragma once

#include "engine/expectimax.hpp"

#include <limits>

namespace twenty48::engine::classic {

// Far below any live board, so that a small risk outweighs a few points.
inline constexpr float worthOfLosing = -1000;

constexpr int tableBitsFor(int depth) {
    return std::clamp((3 * depth) + 4, 8, 20);
}

// The classic lookahead: every move is followed, and `formula(slid)` scores the boards at the end.
template <typename Formula> struct Judge {
    Formula formula;
    float lost = worthOfLosing;

    float score(Bitboard slid) { return static_cast<float>(formula(slid)); }

    static bool isLeaf(Bitboard /*slid*/) { return false; }

    Reply reply(Bitboard spawned, int depth, bool /*isFour*/) {
        constexpr float lowest = std::numeric_limits<float>::lowest();
        if (depth > 0) {
            const Moves moves = legalMoves(spawned);
            return {.moves = moves, .depth = depth, .floor = moves.count == 0 ? lost : lowest};
        }
        Reply last{.moves = {}, .floor = lowest};
        for (const Bitboard slid : slideAll(spawned)) {
            if (slid != spawned) {
                last.floor = std::max(last.floor, score(slid));
                ++last.scored;
            }
        }
        last.floor = last.scored == 0 ? lost : last.floor;
        return last;
    }
};

} // namespace twenty48::engine::classic

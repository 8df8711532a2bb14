#include "train/luck.hpp"

#include "engine/network/goal.hpp"

namespace twenty48::train {

double luckOf(const engine::Network& network, const Board& before, const Board& after) {
    // Both are scaled alike, even where the new tile puts an end to scaling.
    const Bitboard slid = engine::pack(before);
    const Bitboard spawned = slid | (packUnscaled(after) ^ packUnscaled(before));
    const engine::Goal goal(slid);
    const auto worthOf = [&](Bitboard board) {
        return engine::bestOverMoves(board,
                                     [&](Bitboard next) { return goal.isMadeOn(next) ? 1 : 1 - network.riskOf(next); });
    };
    return worthOf(spawned) - meanOverSpawns(slid, worthOf);
}

} // namespace twenty48::train

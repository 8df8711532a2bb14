#include "train/luck.hpp"

#include "engine/network/goal.hpp"
#include "rules/slide.hpp"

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

double outcomeLessLuck(const engine::Weights& weights, engine::Player& player, Board board, Direction first,
                       Exponent goal, Rng& rng) {
    double luck = 0;
    for (std::optional<Direction> move = first; move; move = player.advise(board).best) {
        const Board slid = board = slide(board, *move).board;
        if (slid.largest() >= goal) {
            return 1 - luck;
        }
        spawnTile(board, rng);
        luck += luckOf(weights.network(engine::stageOf(board)), slid, board);
    }
    return -luck;
}

} // namespace twenty48::train

#include "engine/coach/player.hpp"

#include "engine/fixed_depth_player.hpp"

namespace twenty48::engine::coach {
namespace {

struct Judge {
    const Network* network;

    float score(Bitboard slid) const { return network->outlook(slid); }

    static Reply reply(Bitboard spawned, int depth, bool /*isFour*/) {
        return {.moves = legalMoves(spawned), .depth = depth};
    }
};

} // namespace

std::unique_ptr<Player> makePlayer(const Network& network, int depth) {
    const int tableBits = std::min(18, 8 + (2 * depth));
    return std::make_unique<FixedDepthPlayer<Judge>>(Judge{&network}, depth, tableBits);
}

} // namespace twenty48::engine::coach

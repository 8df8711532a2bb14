#include "engine/coach/player.hpp"

#include "engine/coach/network.hpp"
#include "engine/search_player.hpp"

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

std::unique_ptr<Player> makePlayer(int depth) {
    const auto deepen = [depth](const Advice& advice) { return advice.depth < depth; };
    const int tableBits = std::min(18, 8 + (2 * depth));
    return std::make_unique<SearchPlayer<Judge, decltype(deepen)>>(Judge{&Network::builtIn()}, deepen, tableBits);
}

} // namespace twenty48::engine::coach

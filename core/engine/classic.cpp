#include "engine/classic.hpp"

#include "engine/fixed_depth_player.hpp"

namespace twenty48::engine::classic {
namespace {

struct Judge {
    // Far below any live board, so that a small risk outweighs a few points.
    static constexpr float lost = -1000;

    int (*formula)(Bitboard board);

    float score(Bitboard slid) const { return static_cast<float>(formula(slid)); }

    Reply reply(Bitboard spawned, int depth, bool /*isFour*/) const {
        if (depth > 0) {
            return {.moves = legalMoves(spawned), .depth = depth, .floor = lost};
        }
        Reply last{.moves = {}, .floor = lost};
        for (const Bitboard slid : slideAll(spawned)) {
            if (slid != spawned) {
                last.floor = std::max(last.floor, score(slid));
                ++last.scored;
            }
        }
        return last;
    }
};

} // namespace

std::unique_ptr<Player> makePlayer(const Formula& formula, int depth) {
    const int tableBits = std::clamp(3 * depth + 4, 8, 20);
    return std::make_unique<FixedDepthPlayer<Judge>>(Judge{formula.score}, depth, tableBits);
}

} // namespace twenty48::engine::classic

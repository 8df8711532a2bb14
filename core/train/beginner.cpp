#include "train/beginner.hpp"

#include <cmath>
#include <limits>

namespace twenty48::train {
namespace {

using engine::classic::Formula;

bool survives(const Formula& formula, Bitboard slid, Rng& rng) {
    constexpr int tieBreaks = 256;
    for (int move = 0; move < beginnersHorizon; ++move) {
        const engine::Moves moves = engine::legalMoves(withSpawn(slid, rng));
        if (moves.count == 0) {
            return false;
        }
        int best = -1;
        for (int index = 0; index < moves.count; ++index) {
            const int value = (tieBreaks * formula.score(moves.boards[index])) + rng.below(tieBreaks);
            if (value > best) {
                best = value;
                slid = moves.boards[index];
            }
        }
    }
    return true;
}

double survivalOf(const Formula& formula, const Board& slid, int playouts, Rng& rng) {
    const Bitboard packed = engine::pack(slid);
    int survived = 0;
    for (int playout = 0; playout < playouts; ++playout) {
        survived += survives(formula, packed, rng) ? 1 : 0;
    }
    return static_cast<double>(survived) / playouts;
}

} // namespace

Lead leadOf(const Formula& formula, const Board& board, Direction direction, int playouts, Rng& rng) {
    const double own = survivalOf(formula, slide(board, direction).board, playouts, rng);
    Lead lead{.errors = std::numeric_limits<double>::infinity()};
    for (const Direction other : allDirections) {
        if (const Slide slid = slide(board, other); slid.moved && other != direction) {
            const double rival = survivalOf(formula, slid.board, playouts, rng);
            // Never less than one playout's worth, for where all playouts end alike.
            const double error =
                std::max(std::sqrt(((own * (1 - own)) + (rival * (1 - rival))) / playouts), 1.0 / playouts);
            lead.share = std::min(lead.share, own - rival);
            lead.errors = std::min(lead.errors, (own - rival) / error);
        }
    }
    return lead;
}

} // namespace twenty48::train

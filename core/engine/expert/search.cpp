#include "engine/expert/search.hpp"

namespace twenty48::engine {

ExpertSearch::ExpertSearch(const Tuning& tuning, int depth) : judge_(tuning) {
    if (depth == 0) {
        lines_.emplace(judge_, tuning);
    } else {
        fixed_.emplace(judge_, depth, std::min(8 + (2 * depth), 18));
    }
}

void ExpertSearch::begin(const Network& network, const SolvedBoards* book, const Board& board) {
    const Bitboard packed = pack(board);
    judge_.prepare(network, book, packed);
    const RootMoves moves = rootMoves(board, packed);
    if (lines_) {
        lines_->begin(moves);
    } else {
        fixed_->begin(moves);
    }
}

} // namespace twenty48::engine

#include "engine/expert/search.hpp"

namespace twenty48::engine {

ExpertSearch::ExpertSearch(const Tuning& tuning, int depth)
    : fixed_(ExpertJudge(static_cast<float>(tuning.doubt)), depth, std::min(8 + (2 * depth), 18)) {
    if (depth == 0) {
        lines_.emplace(fixed_.judge(), tuning);
    }
}

void ExpertSearch::begin(const Network& network, const Book* book, const Board& board) {
    const Bitboard packed = pack(board);
    fixed_.judge().prepare(network, book, packed);
    if (lines_) {
        lines_->begin(board, packed);
    } else {
        fixed_.begin(board);
    }
}

} // namespace twenty48::engine

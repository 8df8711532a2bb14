#include "engine/classic.hpp"

namespace twenty48::engine::classic {

int greedy(Bitboard board) {
    return emptyCount(board);
}

} // namespace twenty48::engine::classic

#include "ai/classic.hpp"

namespace twenty48::ai::classic {

int greedy(Bitboard board) {
    return emptyCount(board);
}

} // namespace twenty48::ai::classic

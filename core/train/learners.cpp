#include "train/learners.hpp"

namespace twenty48::train {

int steadiness(Bitboard board) {
    static const auto lines = [] {
        std::vector<int> all(rowCount);
        for (std::size_t line = 0; line < all.size(); ++line) {
            all[line] = practice::steadinessOf({cellAt(line, 0), cellAt(line, 1), cellAt(line, 2), cellAt(line, 3)});
        }
        return all;
    }();
    const Bitboard columns = transpose(board);
    int worth = practice::survival;
    for (int line = 0; line < boardSide; ++line) {
        worth += lines[rowAt(board, line)] + lines[rowAt(columns, line)];
    }
    return worth;
}

} // namespace twenty48::train

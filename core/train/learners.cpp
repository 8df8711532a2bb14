#include "train/learners.hpp"

namespace twenty48::train {

using engine::Bitboard;

int steadiness(Bitboard board) {
    static const auto lines = [] {
        std::vector<int> all(engine::rowCount);
        for (std::size_t line = 0; line < all.size(); ++line) {
            all[line] = practice::steadinessOf(
                {engine::cellAt(line, 0), engine::cellAt(line, 1), engine::cellAt(line, 2), engine::cellAt(line, 3)});
        }
        return all;
    }();
    const Bitboard columns = engine::transpose(board);
    int worth = practice::survival;
    for (int line = 0; line < boardSide; ++line) {
        worth += lines[engine::rowAt(board, line)] + lines[engine::rowAt(columns, line)];
    }
    return worth;
}

} // namespace twenty48::train

#include "engine/expert/tidiness.hpp"

namespace twenty48::engine {
namespace {

// The order of larger tiles is the network's business.
constexpr int largestWeighed = 8;

// Rewards room and waiting merges; punishes weight, and a line that both rises and falls.
int scoreLine(Bitboard line) {
    int score = 0;
    int rises = 0;
    int falls = 0;
    int lastTile = 0;
    int lastHeight = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const int tile = cellAt(line, cell);
        const int size = std::min(tile, largestWeighed);
        const int height = size * size * size * size;
        if (tile == 0) {
            score += 6;
        } else {
            score += (tile == lastTile ? 25 : 0) - (size * size * size * 3 / 4);
            lastTile = tile;
        }
        if (cell > 0) {
            (height > lastHeight ? rises : falls) += std::abs(height - lastHeight);
        }
        lastHeight = height;
    }
    return score - (std::min(rises, falls) * 3 / 20);
}

} // namespace

const std::array<std::int16_t, rowCount> lineTidiness = [] {
    std::array<std::int16_t, rowCount> scores{};
    for (Bitboard line = 0; line < rowCount; ++line) {
        scores[line] = static_cast<std::int16_t>(scoreLine(line));
    }
    return scores;
}();

} // namespace twenty48::engine

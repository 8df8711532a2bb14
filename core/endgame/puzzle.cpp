#include "endgame/puzzle.hpp"

#include <numeric>

namespace twenty48::endgame {

const RowSlides& wallSlides() {
    static const RowSlides slides(RowSlides::Largest::Stand);
    return slides;
}

double countBoards(const Puzzle& puzzle) {
    double boards = 0;
    for (const Layout& layout : puzzle.layouts) {
        std::vector<double> bySum((puzzle.lastSum / 2) + 1);
        bySum.front() = 1;
        for (int cell = 0; cell < cellCount; ++cell) {
            const Exponent largest = cellAt(layout.tiles, cell) == 0 ? layout.largestAt(cell, puzzle.largestFree) : 0;
            for (std::size_t sum = bySum.size(); sum-- > 0;) {
                for (Exponent tile = 1; tile <= largest && tileValue(tile) / 2 <= sum; ++tile) {
                    bySum[sum] += bySum[sum - (tileValue(tile) / 2)];
                }
            }
        }
        boards = std::accumulate(bySum.begin() + (puzzle.firstSum / 2), bySum.end(), boards);
    }
    return boards;
}

} // namespace twenty48::endgame

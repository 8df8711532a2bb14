#include "stats/summary.hpp"

namespace twenty48::stats {

Totals sumUp(const Ledger& settled) {
    Totals totals = settled.totals.empty() ? Totals{} : settled.totals.front();
    for (const GameResult& game : settled.games) {
        totals.add(game);
    }
    return totals;
}

std::vector<Exponent> tilesToShow(const Totals& totals) {
    const auto gamesReaching = [&](int tile) {
        return totals.unaided.gamesReaching(tile) + totals.aided.gamesReaching(tile);
    };
    std::vector<Exponent> tiles;
    for (int tile = 1; tile <= largestExponent && gamesReaching(tile - 1) > 0; ++tile) {
        // Every game made this one, so the smaller ones say nothing more.
        if (gamesReaching(tile) == totals.games()) {
            tiles.clear();
        }
        tiles.push_back(static_cast<Exponent>(tile));
    }
    return tiles;
}

} // namespace twenty48::stats

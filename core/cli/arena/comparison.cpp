#include "cli/arena/comparison.hpp"

namespace twenty48::arena {
namespace {

std::string_view betterOf(const Comparison& comparison) {
    if (comparison.judgedBy != 0) {
        const auto found = comparison.tiles.find(comparison.judgedBy);
        const TileComparison tile = found == comparison.tiles.end() ? TileComparison{} : found->second;
        return tile.byChance >= 0.05 ? "neither" : tile.onlyFirst > tile.onlySecond ? "first" : "second";
    }
    const Interval range = comparison.score.interval.value_or(Interval{});
    return range.low > 0 ? "first" : range.high < 0 ? "second" : "neither";
}

} // namespace

Result<Comparison> compare(const Results& first, const Results& second) {
    if (matchIn(first.setup) != matchIn(second.setup)) {
        return Error{"command.otherMatch", {{"first", first.setup}, {"second", second.setup}}};
    }
    Comparison comparison;
    std::vector<double> differences;
    for (const auto& [seed, game] : first.games) {
        const auto other = second.games.find(seed);
        if (other == second.games.end()) {
            continue;
        }
        differences.push_back(static_cast<double>(game.score) - other->second.score);
        const Exponent own = game.board.largest();
        const Exponent others = other->second.board.largest();
        for (Exponent tile = std::min(own, others) + 1; tile <= std::max(own, others); ++tile) {
            TileComparison& counts = comparison.tiles[tileValue(tile)];
            ++(own > others ? counts.onlyFirst : counts.onlySecond);
        }
    }
    if (differences.empty()) {
        return Error{"command.noSharedSeed"};
    }
    for (auto& [tile, counts] : comparison.tiles) {
        counts.byChance = chanceOfSplit(counts.onlyFirst, counts.onlySecond);
    }
    comparison.games = differences.size();
    comparison.score = meanDifference(differences);
    comparison.judgedBy = untilIn(first.setup);
    comparison.better = betterOf(comparison);
    return comparison;
}

} // namespace twenty48::arena

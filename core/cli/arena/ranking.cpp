#include "cli/arena/ranking.hpp"

namespace twenty48::arena {

std::uint32_t goalOf(const Results& results) {
    const std::uint32_t until = untilIn(results.setup);
    return until != 0 ? until : tileValue(winningExponent);
}

std::vector<Standing> rank(std::span<const Results> players) {
    std::vector<Standing> standings;
    for (const Results& results : players) {
        const std::uint32_t goal = goalOf(results);
        std::vector<double> scores;
        std::size_t hits = 0;
        for (const auto& [seed, game] : results.games) {
            scores.push_back(game.score);
            hits += tileValue(game.board.largest()) >= goal ? 1 : 0;
        }
        standings.push_back(
            {.player = standings.size(), .median = medianOf(scores), .reached = shareOf(hits, scores.size())});
    }
    std::ranges::stable_sort(standings, std::greater(), [&](const Standing& standing) {
        return std::pair(untilIn(players[standing.player].setup) != 0 ? standing.reached.value : 0,
                         standing.median.value);
    });
    for (std::size_t place = 0; place + 1 < standings.size(); ++place) {
        const auto comparison = compare(players[standings[place].player], players[standings[place + 1].player]);
        standings[place].leadIsReal = comparison && comparison->better == "first";
    }
    return standings;
}

} // namespace twenty48::arena

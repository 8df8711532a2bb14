#include "stats/goals.hpp"

#include "stats/summary.hpp"

namespace twenty48::stats {
namespace {

Totals totalsWithout(Ledger settled, GameId id) {
    std::erase_if(settled.games, [&](const GameResult& game) { return game.id == id; });
    return sumUp(settled);
}

bool wasMade(const Totals& totals, Exponent tile, bool withHelpToo) {
    return totals.unaided.gamesReaching(tile) > 0 || (withHelpToo && totals.aided.gamesReaching(tile) > 0);
}

} // namespace

std::optional<Message> firstIn(const Ledger& settled, const GameResult& game, std::int64_t best) {
    constexpr Exponent smallestMarked = 9;
    const Totals earlier = totalsWithout(settled, game.id);
    const std::int64_t tile = tileValue(game.topTile);
    // A tile scores this much even if it is made of nothing but 4s.
    const bool mayBeOlder =
        best > std::max({earlier.unaided.best, earlier.aided.best, game.score}) && best >= (game.topTile - 2) * tile;
    if (game.topTile < smallestMarked || mayBeOlder || wasMade(earlier, game.topTile, game.aided)) {
        return std::nullopt;
    }
    return Message{wasMade(earlier, game.topTile, true) ? "goal.firstUnaided" : "goal.first", {{"tile", tile}}};
}

std::optional<Message> goalAfter(const Ledger& settled, const GameResult& game) {
    const Totals earlier = totalsWithout(settled, game.id);
    for (auto tile = static_cast<Exponent>(game.topTile + 1); tile <= largestExponent; ++tile) {
        if (!wasMade(earlier, tile, game.aided)) {
            return Message{wasMade(earlier, tile, true) ? "goal.nextUnaided" : "goal.next",
                           {{"tile", tileValue(tile)}}};
        }
    }
    return std::nullopt;
}

} // namespace twenty48::stats

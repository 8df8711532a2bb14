#include "stats/ledger.hpp"

#include <numeric>
#include <set>

namespace twenty48::stats {
namespace {

template <typename Entry> Moment lastOf(const std::vector<Entry>& entries) {
    return entries.empty() ? 0 : std::ranges::max_element(entries, {}, &Entry::at)->at;
}

// The latest entry for each game, of those after `start`, oldest first.
template <typename Entry> std::vector<Entry> latestOfEach(const std::vector<Entry>& entries, Moment start) {
    const std::set<Entry> inOrder(entries.begin(), entries.end());
    std::set<GameId> seen;
    std::vector<Entry> latest;
    for (auto entry = inOrder.rbegin(); entry != inOrder.rend() && entry->at > start; ++entry) {
        if (seen.insert(entry->id).second) {
            latest.push_back(*entry);
        }
    }
    std::ranges::reverse(latest);
    return latest;
}

// Totals cannot be added up, since they may hold the same games.
Totals fullest(const std::vector<Totals>& candidates, Moment clearing) {
    Totals chosen;
    chosen.at = clearing;
    for (const Totals& totals : candidates) {
        const bool isFuller = totals.games() != chosen.games() ? totals.games() > chosen.games() : totals > chosen;
        if (totals.since > clearing && totals.at >= totals.since && totals.games() > 0 && isFuller) {
            chosen = totals;
        }
    }
    return chosen;
}

void moveOldGames(std::vector<GameResult>& games, Totals& totals) {
    auto game = games.begin();
    // Games of one moment go together, since the moment is all that tells whether a game is in the totals.
    for (; game != games.end() && (games.end() - game > std::ptrdiff_t{listedGames} || game->at == totals.at); ++game) {
        totals.add(*game);
    }
    games.erase(games.begin(), game);
    totals.days.forgetOldRuns();
}

} // namespace

void Tally::add(const GameResult& game) {
    points += game.score;
    best = std::max(best, game.score);
    ++gamesByTopTile[game.topTile];
}

std::int64_t Tally::gamesReaching(Exponent tile) const {
    return std::accumulate(gamesByTopTile.begin() + tile, gamesByTopTile.end(), std::int64_t{0});
}

std::int64_t Tally::meanScore() const {
    return games() == 0 ? 0 : (points + (games() / 2)) / games();
}

void Totals::add(const GameResult& game) {
    since = games() == 0 ? game.at : since;
    at = game.at;
    (game.aided ? aided : unaided).add(game);
    if (game.day) {
        days.add({*game.day, *game.day});
    }
}

Ledger settle(Ledger ledger) {
    const Moment clearing = lastOf(ledger.clearings);
    Totals totals = fullest(ledger.totals, clearing);
    std::erase_if(ledger.games,
                  [](const GameResult& game) { return game.topTile < 1 || game.topTile > largestExponent; });
    std::erase_if(ledger.reviews, [](const ReviewResult& review) { return review.accuracy > 100; });

    Ledger settled;
    settled.games = latestOfEach(ledger.games, totals.at);
    moveOldGames(settled.games, totals);
    settled.reviews = latestOfEach(ledger.reviews, clearing);
    if (settled.reviews.size() > listedReviews) {
        settled.reviews.erase(settled.reviews.begin(), settled.reviews.end() - listedReviews);
    }
    if (clearing > 0) {
        settled.clearings.push_back({clearing});
    }
    if (totals.games() > 0) {
        settled.totals.push_back(std::move(totals));
    }
    return settled;
}

Ledger clear(const Ledger& ledger, Moment now) {
    Ledger cleared;
    cleared.clearings.push_back({std::max(
        {now, lastOf(ledger.clearings), lastOf(ledger.totals), lastOf(ledger.games), lastOf(ledger.reviews)})});
    return cleared;
}

} // namespace twenty48::stats

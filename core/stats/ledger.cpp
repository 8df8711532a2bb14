#include "stats/ledger.hpp"

#include <numeric>
#include <set>

namespace twenty48::stats {
namespace {

// The year 2248. No device's clock goes that far.
constexpr Moment endOfTime = Moment{1} << 43;

bool isPossible(const Tally& tally) {
    constexpr std::int64_t mostGames = 1'000'000'000;
    return tally.best <= mostPoints && tally.games() <= mostGames && tally.points <= tally.games() * mostPoints;
}

void dropImpossible(Ledger& ledger) {
    std::erase_if(ledger.clearings, [](const Clearing& clearing) { return clearing.at >= endOfTime; });
    std::erase_if(ledger.totals, [](const Totals& totals) {
        return totals.at >= endOfTime || !isPossible(totals.unaided) || !isPossible(totals.aided);
    });
    std::erase_if(ledger.games, [](const GameResult& game) {
        return game.at >= endOfTime || game.score > mostPoints || game.topTile < 1 || game.topTile > largestExponent;
    });
    std::erase_if(ledger.reviews,
                  [](const ReviewResult& review) { return review.at >= endOfTime || review.accuracy > 100; });
    std::erase_if(ledger.helps, [](const DailyHelp& help) { return help.at >= endOfTime; });
}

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

// The first on each of the latest few days.
std::vector<DailyHelp> firstHelps(std::vector<DailyHelp> helps, Moment clearing) {
    constexpr std::ptrdiff_t listedDays = 8;
    std::erase_if(helps, [&](const DailyHelp& help) { return help.at <= clearing; });
    std::ranges::sort(helps);
    helps.erase(std::ranges::unique(helps, {}, &DailyHelp::day).begin(), helps.end());
    helps.erase(helps.begin(), helps.end() - std::min(listedDays, std::ssize(helps)));
    return helps;
}

// The last moment of this game, or of anything on this day's tiles.
Moment lastAbout(const Ledger& ledger, std::optional<GameId> id, std::optional<Day> day) {
    Moment last = std::max(lastOf(ledger.clearings), lastOf(ledger.totals));
    for (const GameResult& game : ledger.games) {
        last = game.id == id || (day && game.day == day) ? std::max(last, game.at) : last;
    }
    for (const DailyHelp& help : ledger.helps) {
        last = help.day == day ? std::max(last, help.at) : last;
    }
    return last;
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
        if (game.ownDay > game.day) {
            days.postpone(*game.day);
        }
    }
}

void Ledger::append(const Ledger& other) {
    const auto extend = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    extend(clearings, other.clearings);
    extend(totals, other.totals);
    extend(games, other.games);
    extend(reviews, other.reviews);
    extend(helps, other.helps);
}

Ledger settle(Ledger ledger) {
    dropImpossible(ledger);
    const Moment clearing = lastOf(ledger.clearings);
    Totals totals = fullest(ledger.totals, clearing);

    Ledger settled;
    settled.helps = firstHelps(std::move(ledger.helps), clearing);
    settled.games = latestOfEach(ledger.games, totals.at);
    for (GameResult& game : settled.games) {
        const auto cameBefore = [&](const DailyHelp& help) { return help.day == game.day && help.at < game.at; };
        game.aided = game.aided || std::ranges::any_of(settled.helps, cameBefore);
    }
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

Ledger enter(Ledger settled, Ledger noted) {
    for (DailyHelp& help : noted.helps) {
        help.at = std::max(help.at, lastAbout(settled, std::nullopt, help.day) + 1);
    }
    for (GameResult& game : noted.games) {
        const Moment delay = std::max(Moment{0}, lastAbout(settled, game.id, game.day) + 1 - game.at);
        game.at += delay;
        if (const auto known = std::ranges::find(settled.games, game.id, &GameResult::id);
            known != settled.games.end()) {
            game.counted = known->counted;
        } else if (game.counted) {
            *game.counted += delay;
        }
    }
    for (ReviewResult& review : noted.reviews) {
        // Its game was dated in the same way.
        const auto game = std::ranges::find(settled.games, review.id, &GameResult::id);
        review.at = game == settled.games.end() ? review.at : game->at;
        std::erase_if(settled.reviews, [&](const ReviewResult& earlier) { return earlier.id == review.id; });
    }
    settled.append(noted);
    return settle(std::move(settled));
}

Ledger clear(const Ledger& ledger, Moment now) {
    Ledger cleared;
    cleared.clearings.push_back({std::max({now, lastOf(ledger.clearings), lastOf(ledger.totals), lastOf(ledger.games),
                                           lastOf(ledger.reviews), lastOf(ledger.helps)})});
    return cleared;
}

} // namespace twenty48::stats

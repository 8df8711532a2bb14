#include "stats/ledger.hpp"
#include "stats/summary.hpp"

namespace twenty48::stats {
namespace {

// Adds to `tally` what `sum` lacks of `least`.
void makeUp(Tally& tally, const Tally& sum, const Tally& least) {
    tally.points += std::max<std::int64_t>(least.points - sum.points, 0);
    tally.best = least.best > sum.best ? least.best : tally.best;
    for (std::size_t tile = 0; tile < tally.gamesByTopTile.size(); ++tile) {
        tally.gamesByTopTile[tile] += std::max<std::int64_t>(least.gamesByTopTile[tile] - sum.gamesByTopTile[tile], 0);
    }
}

} // namespace

Ledger restore(const Ledger& settled, Ledger backup) {
    const std::array wholes{sumUp(settled), sumUp(backup)};
    const Moment clearing = settled.clearings.empty() ? 0 : settled.clearings.front().at;
    const auto dateAfterClearing = [clearing](auto& entries) {
        for (Moment next = clearing + 2; auto& entry : entries) {
            entry.at = entry.at <= clearing ? next++ : entry.at;
        }
    };
    dateAfterClearing(backup.games);
    dateAfterClearing(backup.reviews);
    backup.clearings.clear();
    backup.append(settled);
    Ledger merged = settle(std::move(backup));

    // Games that are no longer listed cannot be told apart, so there each count is the higher of the two.
    if (merged.totals.empty()) {
        merged.totals.push_back({.since = clearing + 1, .at = clearing + 1, .unaided = {}, .aided = {}, .days = {}});
    }
    Totals& totals = merged.totals.front();
    for (const Totals& whole : wholes) {
        const Totals sum = sumUp(merged);
        makeUp(totals.unaided, sum.unaided, whole.unaided);
        makeUp(totals.aided, sum.aided, whole.aided);
        for (const Days::Run& run : whole.days.runs()) {
            totals.days.add(run);
        }
    }
    return settle(std::move(merged));
}

} // namespace twenty48::stats

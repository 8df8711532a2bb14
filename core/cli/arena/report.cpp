#include "cli/arena/report.hpp"

#include "cli/arena/endings.hpp"
#include "report/json.hpp"

#include <cmath>
#include <cstdio>

namespace twenty48::arena {
namespace {

struct Summary {
    Estimate mean;
    Estimate median;
    const GameResult* best = nullptr;
    std::map<std::uint32_t, Estimate> reached;
    MoveTimes times;
    std::size_t forfeits = 0;
};

Summary summarise(const Results& results) {
    Summary summary;
    std::vector<double> scores;
    std::vector<Exponent> largest;
    for (const auto& [seed, game] : results.games) {
        scores.push_back(game.score);
        largest.push_back(game.board.largest());
        summary.best = summary.best == nullptr || game.score > summary.best->score ? &game : summary.best;
        summary.times.add(game.times);
        summary.forfeits += game.forfeit.empty() ? 0 : 1;
    }
    summary.mean = meanOf(scores);
    summary.median = medianOf(scores);
    // Always 2048 to 65536, and beyond those as far as the games differ.
    const auto [least, most] = std::ranges::minmax(largest);
    for (Exponent tile = std::clamp<Exponent>(least, 1, winningExponent); tile <= std::max<Exponent>(most, 16);
         ++tile) {
        const auto hits = std::ranges::count_if(largest, [tile](Exponent top) { return top >= tile; });
        summary.reached[tileValue(tile)] = shareOf(hits, largest.size());
    }
    return summary;
}

Json intervalJson(const Estimate& estimate) {
    return estimate.interval ? Json::array({estimate.interval->low, estimate.interval->high}) : Json();
}

std::string grouped(double number) {
    std::string digits = std::to_string(std::llround(std::abs(number)));
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return number <= -0.5 ? digits.insert(0, 1, '-') : digits;
}

std::string fixed(double number, int decimals) {
    std::array<char, 48> text{};
    std::snprintf(text.data(), text.size(), "%.*f", decimals, number);
    return text.data();
}

std::string percent(double share) {
    return fixed(100 * share, 1) + "%";
}

std::string milliseconds(double ms) {
    return fixed(ms, ms < 1 ? 4 : 2) + " ms";
}

std::string row(const std::string& label, const std::string& figure, const std::string& note = "") {
    constexpr std::size_t width = 28;
    const std::size_t used = std::min(width - 1, label.size() + figure.size());
    return label + std::string(width - used, ' ') + figure + (note.empty() ? "" : "   " + note) + "\n";
}

std::string row(const std::string& label, const Estimate& estimate, std::string (*show)(double)) {
    const auto& interval = estimate.interval;
    return row(label, show(estimate.value), interval ? show(interval->low) + " to " + show(interval->high) : "");
}

std::string endingsText(const Results& results) {
    const auto endings = endingsOf(results);
    std::string text = endings.empty() ? "" : "\nLost on the way to   Earlier  Last climb  Final stretch  Cascade\n";
    for (const auto& [goal, counts] : endings) {
        std::array<char, 128> line{};
        std::snprintf(line.data(), line.size(), "%18u %9zu %11zu %14zu %8zu\n", goal, counts[0], counts[1], counts[2],
                      counts[3]);
        text += line.data();
    }
    return text;
}

Json endingsJson(const Results& results) {
    Json endings = Json::object();
    for (const auto& [goal, counts] : endingsOf(results)) {
        for (std::size_t stage = 0; stage < counts.size(); ++stage) {
            endings[std::to_string(goal)][climbStages[stage]] = counts[stage];
        }
    }
    return endings;
}

Json reportOf(const Results& results) {
    const Summary summary = summarise(results);
    Json reached;
    Json reachedIntervals;
    for (const auto& [tile, share] : summary.reached) {
        reached[std::to_string(tile)] = share.value;
        reachedIntervals[std::to_string(tile)] = intervalJson(share);
    }
    const Json intervals{
        {"meanScore", intervalJson(summary.mean)},
        {"medianScore", intervalJson(summary.median)},
        {"reached", reachedIntervals},
    };
    return {
        {"setup", results.setup},
        {"games", results.games.size()},
        {"meanScore", summary.mean.value},
        {"medianScore", summary.median.value},
        {"bestScore", summary.best->score},
        {"bestSeed", summary.best->seed},
        {"reached", reached},
        {"intervals", intervals},
        {"moves", summary.times.moves()},
        {"msPerMove", summary.times.meanMs()},
        {"p99Ms", summary.times.percentileMs(0.99)},
        {"worstMs", summary.times.worstMs()},
        {"forfeits", summary.forfeits},
        {"endings", endingsJson(results)},
    };
}

std::string withInterval(const Estimate& estimate, std::string (*show)(double)) {
    const auto& interval = estimate.interval;
    return show(estimate.value) + (interval ? " (" + show(interval->low) + " to " + show(interval->high) + ")" : "");
}

std::string rankingRow(const std::string& place, const std::string& median, const std::string& reached,
                       const char* lead, const std::string& setup) {
    std::array<char, 128> line{};
    std::snprintf(line.data(), line.size(), "%2s  %-32s %-26s %-13s ", place.c_str(), median.c_str(), reached.c_str(),
                  lead);
    return line.data() + setup + "\n";
}

} // namespace

std::string reportJson(const Results& results) {
    return jsonText(reportOf(results));
}

std::string rankingJson(std::span<const Results> players, std::span<const std::string> names) {
    Json::array_t reports;
    for (const Standing& standing : rank(players)) {
        Json report{{"player", names[standing.player]}};
        report.update(reportOf(players[standing.player]));
        report["leadIsReal"] = reports.size() + 1 < players.size() ? Json(standing.leadIsReal) : Json();
        reports.push_back(report);
    }
    return jsonText({{"players", reports}});
}

std::string rankingText(std::span<const Results> players) {
    std::string text = "Games each: " + grouped(static_cast<double>(players.front().games.size())) +
                       ", on the same seeds. 95% intervals are in brackets.\n\n";
    text +=
        rankingRow("", "Median score", "Reached " + std::to_string(goalOf(players.front())), "Lead on next", "Player");
    for (std::size_t place = 0; const Standing& standing : rank(players)) {
        const char* const lead = ++place == players.size() ? "" : standing.leadIsReal ? "real" : "may be luck";
        text += rankingRow(std::to_string(place), withInterval(standing.median, grouped),
                           withInterval(standing.reached, percent), lead, printable(players[standing.player].setup));
    }
    return text;
}

std::string reportText(const Results& results) {
    const Summary summary = summarise(results);
    std::string text = results.setup + "\n\n";
    text += row("Games", grouped(static_cast<double>(results.games.size())), "95% interval");
    if (summary.forfeits > 0) {
        text += row("Forfeited", grouped(static_cast<double>(summary.forfeits)));
    }
    text += row("Mean score", summary.mean, grouped) + row("Median score", summary.median, grouped);
    text += row("Best score", grouped(summary.best->score), "seed " + std::to_string(summary.best->seed));
    for (const auto& [tile, share] : summary.reached) {
        text += row("Reached " + std::to_string(tile), share, percent);
    }
    text += row("Moves", grouped(static_cast<double>(summary.times.moves())));
    text += row("Mean time a move", milliseconds(summary.times.meanMs()));
    text += row("p99 time", milliseconds(summary.times.percentileMs(0.99)));
    return text + row("Worst time", milliseconds(summary.times.worstMs())) + endingsText(results);
}

std::string comparisonJson(const Comparison& comparison) {
    Json tiles = Json::object();
    for (const auto& [tile, counts] : comparison.tiles) {
        tiles[std::to_string(tile)] = {
            {"onlyFirst", counts.onlyFirst}, {"onlySecond", counts.onlySecond}, {"p", counts.byChance}};
    }
    return jsonText({
        {"games", comparison.games},
        {"scoreDifference", comparison.score.value},
        {"interval", intervalJson(comparison.score)},
        {"tiles", tiles},
        {"judgedBy", comparison.judgedBy == 0 ? Json("score") : Json(comparison.judgedBy)},
        {"better", comparison.better},
    });
}

std::string comparisonText(const Comparison& comparison) {
    std::string text = row("Seeds in both", grouped(static_cast<double>(comparison.games)), "95% interval");
    text += row("First less second", comparison.score, grouped);
    for (const auto& [tile, counts] : comparison.tiles) {
        text += row("Only one made " + std::to_string(tile),
                    std::to_string(counts.onlyFirst) + ":" + std::to_string(counts.onlySecond),
                    "p = " + fixed(counts.byChance, 3));
    }
    text.append("\nBy ").append(comparison.judgedBy == 0 ? "score" : std::to_string(comparison.judgedBy));
    return comparison.better == "neither"
               ? text.append(", the difference may be luck.\n")
               : text.append(", the ").append(comparison.better).append(" is really better.\n");
}

} // namespace twenty48::arena

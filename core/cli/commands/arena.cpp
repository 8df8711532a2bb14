#include "cli/arena_files.hpp"
#include "cli/entrants/entrant.hpp"
#include "cli/progress.hpp"
#include "cli/threads.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

#include <bit>
#include <limits>
#include <mutex>

namespace twenty48::cli {
namespace {

constexpr std::uint64_t lastSeed = std::numeric_limits<Seed>::max();

struct Plan {
    Entrant entrant;
    arena::Match match;
    std::uint64_t firstSeed = 0;
    std::uint64_t games = 0;
    std::uint64_t threads = 0;
};

Result<Plan> readPlan(const Arguments& arguments, const ChosenWeights& chosen) {
    const auto entrant = readEntrant(arguments, chosen);
    if (!entrant) {
        return entrant.error();
    }
    const std::uint64_t seed = arguments.number("seed");
    const std::uint64_t games = arguments.number("games");
    const std::uint64_t until = arguments.number("until");
    const std::uint64_t threads = arguments.has("threads") ? arguments.number("threads") : coreCount();
    if (until != 0 && !std::has_single_bit(until)) {
        return Error{"command.untilNotTile", {{"value", until}}};
    }
    if (seed + games - 1 > lastSeed) {
        return Error{"command.pastLastSeed", {{"seed", lastSeed}}};
    }
    const auto untilTile = static_cast<Exponent>(until == 0 ? 0 : std::countr_zero(until));
    return Plan{*entrant, {.starts = {}, .until = untilTile}, seed, games, threads};
}

std::uint64_t nanosNow() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

// Hands out the seeds that have no game yet, and collects the games.
class Tournament {
public:
    Tournament(const Plan& plan, arena::Results& results, ResultsLog* log)
        : plan_(plan), results_(results), log_(log), nextSeed_(plan.firstSeed),
          progress_(results.games.size(), plan.games) {}

    std::optional<Error> play() {
        onThreads(std::min(plan_.threads, plan_.games - results_.games.size()), [this] { work(); });
        return error_;
    }

private:
    void work() {
        const auto contestant = plan_.entrant.enter();
        while (const auto seed = takeSeed()) {
            record(arena::playGame(*contestant, plan_.match, *seed, nanosNow));
        }
    }

    std::optional<Seed> takeSeed() {
        const std::scoped_lock lock(mutex_);
        while (!error_ && nextSeed_ < plan_.firstSeed + plan_.games) {
            if (const auto seed = static_cast<Seed>(nextSeed_++); !results_.games.contains(seed)) {
                return seed;
            }
        }
        return std::nullopt;
    }

    void record(const Result<arena::GameResult>& played) {
        const std::scoped_lock lock(mutex_);
        if (!played) {
            error_ = played.error();
            return;
        }
        const arena::GameResult& game = *played;
        results_.games.emplace(game.seed, game);
        if (log_ != nullptr && !error_) {
            error_ = log_->append(arena::resultLine(results_.setup, game));
        }
        if (!game.forfeit.empty()) {
            progress_.say("twenty48: " + word({"command.forfeited", {{"seed", game.seed}, {"place", game.forfeit}}}));
        }
        progress_.advance();
    }

    const Plan& plan_;
    arena::Results& results_;
    ResultsLog* log_;
    std::uint64_t nextSeed_;
    Progress progress_;
    std::optional<Error> error_;
    std::mutex mutex_;
};

std::optional<Error> addStarts(const std::string& path, arena::Match& match) {
    const auto starts = readStarts(path);
    if (!starts) {
        return starts.error();
    }
    for (const Board& start : *starts) {
        if (match.until != 0 && start.largest() >= match.until) {
            return Error{"command.startPastUntil", {{"board", boardCode(start)}}};
        }
    }
    match.starts = *starts;
    return std::nullopt;
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    auto plan = readPlan(arguments, *chosen);
    if (!plan) {
        return fail(Exit::BadUsage, plan.error());
    }
    if (const auto error = arguments.has("from") ? addStarts(arguments.text("from"), plan->match) : std::nullopt) {
        return fail(Exit::BadInput, *error);
    }
    arena::Results results{.setup = arena::describeSetup(plan->entrant.description, plan->match), .games = {}};
    std::optional<ResultsLog> log;
    if (arguments.has("results")) {
        if (arguments.text("results") == "-") {
            return fail(Exit::BadUsage, {"command.resultsNeedFile"});
        }
        const auto opened = ResultsLog::open(arguments.text("results"), results);
        if (!opened) {
            return fail(Exit::BadInput, opened.error());
        }
        log = *opened;
        std::erase_if(results.games, [&](const auto& entry) {
            return entry.first < plan->firstSeed || entry.first >= plan->firstSeed + plan->games;
        });
    }
    if (const auto error = Tournament(*plan, results, log ? &*log : nullptr).play()) {
        return fail(Exit::BadInput, *error);
    }
    return printReport(results, arguments);
}

const Registration arenaCommand({
    .name = "arena",
    .operands = "",
    .summary = "Play seeded games, and report a player's strength and speed",
    .options = withEntrantOptions({
        {"games", "N", "How many games to play", "10", Range{1, 1'000'000}},
        {"seed", "N", "The first game's seed; the others count up from it", "0", Range{0, lastSeed}},
        {"threads", "N", "Games at once (all cores natively; always 1 in WebAssembly)", "", Range{1, 1024}},
        {"from", "FILE", "Cycle through these start boards, one a line"},
        {"until", "TILE", "End a game when this tile appears", "", Range{4, tileValue(largestExponent)}},
        {"results", "FILE", "Add a line for each game as it finishes, and skip the games already there"},
    }),
    .run = run,
});

} // namespace
} // namespace twenty48::cli

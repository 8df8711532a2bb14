#include "cli/arena/report.hpp"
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
    arena::Match match;
    std::uint64_t firstSeed = 0;
    std::uint64_t games = 0;
    std::uint64_t threads = 0;
};

Result<Plan> readPlan(const Arguments& arguments) {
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
    if (arguments.has("results") && arguments.text("results") == "-") {
        return Error{"command.resultsNeedFile"};
    }
    if (arguments.has("results") && arguments.texts("player").size() > 1) {
        return Error{"command.resultsOfOne"};
    }
    const auto untilTile = static_cast<Exponent>(until == 0 ? 0 : std::countr_zero(until));
    return Plan{{.starts = {}, .until = untilTile}, seed, games, threads};
}

std::uint64_t nanosNow() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

// Where games go as they finish, besides the report.
struct Keeping {
    std::optional<ResultsLog> log;
    std::optional<RecordFolder> records;
};

// Hands out the seeds that have no game yet, and collects the games.
class Tournament {
public:
    Tournament(const Plan& plan, const Entrant& entrant, arena::Results& results, Keeping keeping)
        : plan_(plan), entrant_(entrant), results_(results), keeping_(std::move(keeping)), nextSeed_(plan.firstSeed),
          progress_(results.games.size(), plan.games) {}

    std::optional<Error> play() {
        onThreads(std::min(plan_.threads, plan_.games - results_.games.size()), [this] { work(); });
        return error_;
    }

private:
    void work() {
        const auto contestant = entrant_.enter();
        while (const auto seed = takeSeed()) {
            record(contestant ? arena::play(**contestant, plan_.match, *seed, nanosNow) : contestant.error());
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

    void record(const Result<arena::Played>& played) {
        const std::scoped_lock lock(mutex_);
        if (!played) {
            error_ = played.error();
            return;
        }
        const arena::GameResult game = arena::wordedResult(*played);
        results_.games.emplace(game.seed, game);
        if (keeping_.records && !error_) {
            error_ = keeping_.records->keep(played->game.record());
        }
        if (keeping_.log && !error_) {
            error_ = keeping_.log->append(arena::resultLine(results_.setup, game));
        }
        if (!game.forfeit.empty()) {
            progress_.say("twenty48: " + word({"command.forfeited", {{"seed", game.seed}, {"place", game.forfeit}}}));
        }
        progress_.advance();
    }

    const Plan& plan_;
    const Entrant& entrant_;
    arena::Results& results_;
    Keeping keeping_;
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

Result<arena::Results> playAll(const Plan& plan, const Entrant& entrant, const Arguments& arguments) {
    arena::Results results{.setup = arena::describeSetup(entrant.description, plan.match), .games = {}};
    Keeping keeping;
    if (arguments.has("records")) {
        const auto opened = RecordFolder::open(arguments.text("records"), results.setup);
        if (!opened) {
            return opened.error();
        }
        keeping.records = *opened;
    }
    if (arguments.has("results")) {
        const auto opened = ResultsLog::open(arguments.text("results"), results);
        if (!opened) {
            return opened.error();
        }
        keeping.log = *opened;
        std::erase_if(results.games, [&](const auto& entry) {
            return entry.first < plan.firstSeed || entry.first >= plan.firstSeed + plan.games;
        });
    }
    const auto error = Tournament(plan, entrant, results, std::move(keeping)).play();
    return error ? *error : Result<arena::Results>(std::move(results));
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const auto entrants = readEntrants(arguments, *chosen);
    if (!entrants) {
        return fail(statusOfEntrantError(entrants.error()), entrants.error());
    }
    auto plan = readPlan(arguments);
    if (!plan) {
        return fail(Exit::BadUsage, plan.error());
    }
    if (const auto error = arguments.has("from") ? addStarts(arguments.text("from"), plan->match) : std::nullopt) {
        return fail(Exit::BadInput, *error);
    }
    std::vector<arena::Results> all;
    for (const Entrant& entrant : *entrants) {
        auto results = playAll(*plan, entrant, arguments);
        if (!results) {
            return fail(Exit::BadInput, results.error());
        }
        all.push_back(std::move(*results));
    }
    if (all.size() == 1) {
        return printReport(all.front(), arguments);
    }
    const bool asJson = arguments.has("json");
    std::fputs((asJson ? arena::rankingJson(all, arguments.texts("player")) + "\n" : arena::rankingText(all)).c_str(),
               stdout);
    return Exit::Done;
}

const Registration arenaCommand({
    .name = "arena",
    .operands = "",
    .summary = "Play seeded games, and report a player's strength and speed, or rank several players",
    .options = withEntrantOptions(
        Players::Several,
        {
            {"games", "N", "How many games to play", "10", Range{1, 1'000'000}},
            {"seed", "N", "The first game's seed; the others count up from it", "0", Range{0, lastSeed}},
            {"threads", "N", "Games at once (all cores natively; always 1 in WebAssembly)", "", Range{1, 1024}},
            {"from", "FILE", "Cycle through these start boards, one a line"},
            {"until", "TILE", "End a game when this tile appears", "", Range{4, tileValue(largestExponent)}},
            {"results", "FILE", "Add a line for each game as it finishes, and skip the games already there"},
            {"records", "FOLDER", "Keep each game there as a record, which verify, review and the page open"},
        }),
    .run = run,
});

} // namespace
} // namespace twenty48::cli

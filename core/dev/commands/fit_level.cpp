#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "dev/made_file.hpp"
#include "report/json.hpp"
#include "train/level_fit.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

constexpr int movesInRound = 100'000;

void fitFor(train::LevelFit& fit, std::uint64_t rounds) {
    Progress progress(0, rounds);
    for (std::uint64_t round = 0; round < rounds; ++round, progress.advance()) {
        // Full pace for the first third, then slowing to a stop.
        fit.train(movesInRound, std::min(1.0F, 1.5F * static_cast<float>(rounds - round) / static_cast<float>(rounds)));
    }
}

void report(Level level, const train::LevelGames& games, const std::string& path, bool asJson) {
    Json::array_t players;
    std::string text;
    for (std::size_t player = 0; player < levels::playersInLevel; ++player) {
        const std::string name(levels::mixOf(level)[player].name);
        const train::LevelGames::Tally& tally = games.tallies()[player];
        players.push_back({{"name", name}, {"games", tally.games}, {"madeGoal", tally.madeFirstGoal}});
        text += name + " made " + std::to_string(tileValue(firstGoalOf(level))) + " in " +
                std::to_string(tally.madeFirstGoal) + " of " + std::to_string(tally.games) + " games\n";
    }
    std::puts((asJson ? jsonText({{"wrote", path}, {"players", players}}) : text + "Wrote " + path).c_str());
}

Exit run(const Arguments& arguments) {
    const Level level = *parseLevel(arguments.operands.front());
    train::LevelFit fit(level, static_cast<Seed>(arguments.number("seed")));
    const auto written = writeMadeFile(arguments.text("out"), [&] {
        fitFor(fit, arguments.has("rounds") ? arguments.number("rounds") : train::regimenOf(level).rounds);
        return fit.encodedModel();
    });
    if (!written) {
        return fail(Exit::BadInput, written.error());
    }
    report(level, fit.games(), arguments.text("out"), arguments.has("json"));
    return Exit::Done;
}

const Registration fitLevel({
    .name = "fit-level",
    .operands = "LEVEL",
    .operandChoices = Choices(levelNames.begin(), levelNames.begin() + humanLevels.size()),
    .summary = "Learn a level's chances from the games of its modelled players",
    .options = {{.name = "out", .value = "FILE", .help = "Where the result goes", .isRequired = true},
                {"rounds", "N", "Each is 100,000 moves (as shipped)", "", Range{1, 100'000}},
                {"seed", "N", "The seed of the games", "1", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

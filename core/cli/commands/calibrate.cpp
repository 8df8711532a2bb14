#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "engine/rating.hpp"
#include "report/json.hpp"
#include "train/calibration.hpp"
#include "train/trials.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

constexpr std::uint32_t gamesFromPosition = 4;

void printJson(const train::Calibration& calibration) {
    Json tenths = Json::array();
    for (const auto& tenth : calibration.tenths()) {
        tenths.push_back({{"positions", tenth.positions},
                          {"games", tenth.games},
                          {"rated", tenth.rated()},
                          {"observed", tenth.observed()}});
    }
    std::puts(jsonText({{"tenths", tenths}}).c_str());
}

void printTable(const train::Calibration& calibration) {
    std::puts("  Tenth  Positions  Rated  Observed  Difference");
    int from = 0;
    for (const auto& tenth : calibration.tenths()) {
        std::printf("%2d-%3d%% %10u", from, from + 10, tenth.positions);
        if (tenth.positions > 0) {
            std::printf(" %6.1f %9.1f %+11.1f", 100 * tenth.rated(), 100 * tenth.observed(),
                        100 * (tenth.observed() - tenth.rated()));
        }
        std::puts("");
        from += 10;
    }
}

Exit run(const Arguments& arguments) {
    const std::uint64_t positions = arguments.number("positions");
    const auto seed = static_cast<Seed>(arguments.number("seed"));
    auto source = train::PositionSource::make(arguments.text("player"), static_cast<int>(arguments.number("depth")),
                                              arguments.has("second-chances"), seed);
    if (!source) {
        const bool isUnknown = source.error().code == "engine.player";
        return fail(Exit::BadUsage,
                    isUnknown ? Error{"command.orRandom", {{"cause", source.error()}}} : source.error());
    }
    train::Calibration calibration(static_cast<std::uint32_t>(arguments.number("quota")), gamesFromPosition, ~seed);
    std::uint64_t done = 0;
    for (Progress progress(0, positions); done < positions; ++done, progress.advance()) {
        calibration.add(source->next(), done % 2 == 0);
    }
    (arguments.has("json") ? printJson : printTable)(calibration);
    return Exit::Done;
}

const Registration calibrate({
    .name = "calibrate",
    .operands = "",
    .summary = "Compare the coach's ratings with what happens when it plays on",
    .options = {{"player", "P", "Whose games give the positions: a player, or random", ratedPlayer},
                {"depth", "N", "How far that player looks ahead", "", Range{1, engine::deepestSearch}},
                {"second-chances", "", "Restart from boards reached earlier, to cover late stages"},
                {"positions", "N", "How many to rate", "10000", Range{1, 100'000'000}},
                {"quota", "N", "How many in each tenth to play on from, four times each", "400", Range{1, 100'000'000}},
                {"seed", "N", "The seed of the games", "1000", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

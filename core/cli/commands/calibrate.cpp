#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "engine/rating.hpp"
#include "report/json_writer.hpp"
#include "report/words.hpp"
#include "train/calibration.hpp"
#include "train/trials.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

constexpr std::uint32_t gamesFromPosition = 4;

void printJson(const train::Calibration& calibration) {
    std::vector<json::Value> tenths;
    for (const auto& tenth : calibration.tenths()) {
        tenths.push_back(json::Object()
                             .add("positions", tenth.positions)
                             .add("games", tenth.games)
                             .add("rated", tenth.rated())
                             .add("observed", tenth.observed()));
    }
    std::puts(json::Object().add("tenths", tenths).text().c_str());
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
    const auto depth = arguments.number("depth", 0, 1, engine::deepestSearch);
    const auto positions = arguments.number("positions", 10'000, 1, 100'000'000);
    const auto quota = arguments.number("quota", 400, 1, 100'000'000);
    const auto seed = arguments.number("seed", 1000, 0, UINT32_MAX);
    for (const auto* const number : {&depth, &positions, &quota, &seed}) {
        if (!*number) {
            return fail(Exit::BadUsage, number->error());
        }
    }
    auto source = train::PositionSource::make(arguments.text("player", ratedPlayer), static_cast<int>(*depth),
                                              arguments.has("second-chances"), static_cast<Seed>(*seed));
    if (!source) {
        return fail(Exit::BadUsage, {word(source.error()) + ", random"});
    }
    train::Calibration calibration(static_cast<std::uint32_t>(*quota), gamesFromPosition, ~static_cast<Seed>(*seed));
    std::uint64_t done = 0;
    for (Progress progress(0, *positions); done < *positions; ++done, progress.advance()) {
        calibration.add(source->next(), done % 2 == 0);
    }
    (arguments.has("json") ? printJson : printTable)(calibration);
    return Exit::Done;
}

const Registration calibrate({
    .name = "calibrate",
    .operands = "",
    .summary = "Compare the coach's ratings with what happens when it plays on",
    .options = {{"player", "P", "Whose games give the positions: a player, or random (default coach)"},
                {"depth", "N", "How far that player looks ahead"},
                {"second-chances", "", "Restart from boards reached earlier, to cover late stages"},
                {"positions", "N", "How many to rate (default 10000)"},
                {"quota", "N", "How many in each tenth to play on from, four times each (default 400)"},
                {"seed", "N", "Default 1000"}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

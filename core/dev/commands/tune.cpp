#include "cli/progress.hpp"
#include "cli/weights.hpp"
#include "dev/made_file.hpp"
#include "report/json.hpp"
#include "train/baseline.hpp"
#include "train/book/writer.hpp"
#include "train/network/trainer.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

constexpr std::uint64_t baselineGames = 200;

std::string tuneNetwork(train::NetworkRegimen regimen, const Arguments& arguments,
                        const engine::Network* earlier = nullptr) {
    regimen.rounds = arguments.has("rounds") ? arguments.number("rounds") : regimen.rounds;
    Progress progress(0, regimen.rounds);
    const auto seed = static_cast<Seed>(arguments.number("seed"));
    return train::trainNetwork(regimen, seed, [&] { progress.advance(); }, earlier).encode();
}

std::string tuneBook(const engine::Weights& weights, const Arguments& arguments) {
    train::BookRegimen regimen;
    regimen.rounds = arguments.has("rounds") ? arguments.number("rounds") : regimen.rounds;
    Progress progress(0, regimen.rounds);
    Rng rng(arguments.number("seed"));
    return train::writeBook(weights.network(engine::Stage::Last), regimen, rng, [&] { progress.advance(); });
}

std::string tuneBaseline(engine::Weights weights, const Arguments& arguments) {
    // A proof asks the baseline whether it gains enough. A level one stands in, so that none depends on the one before.
    engine::Baseline level;
    level.chances.fill(static_cast<std::uint16_t>(engine::Baseline::certain));
    weights.give("baseline", level.encode());
    engine::Adviser adviser(weights, engine::Effort::Fast);
    train::BaselineMeter meter;
    Rng rng(arguments.number("seed"));
    const std::uint64_t games = arguments.has("rounds") ? arguments.number("rounds") : baselineGames;
    Progress progress(0, games);
    for (std::uint64_t game = 0; game < games; ++game, progress.advance()) {
        train::measureGame(weights, adviser, rng, meter);
    }
    return meter.baseline().encode();
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const std::string& part = arguments.operands.front();
    const std::string path = arguments.has("out") ? arguments.text("out") : part + ".bin";
    const auto bytes = writeMadeFile(path, [&] {
        if (part == "baseline") {
            return tuneBaseline(chosen->weights, arguments);
        }
        if (part == "book") {
            return tuneBook(chosen->weights, arguments);
        }
        if (part == "formations") {
            return tuneNetwork(train::formationsRegimen, arguments, &chosen->weights.network(engine::Stage::Last));
        }
        return tuneNetwork(part == "early" ? train::earlyRegimen : train::laterRegimen, arguments);
    });
    if (!bytes) {
        return fail(Exit::BadInput, bytes.error());
    }
    const std::string report = arguments.has("json") ? jsonText({{"file", path}, {"bytes", *bytes}})
                                                     : "Wrote " + std::to_string(*bytes) + " bytes to " + path;
    std::puts(report.c_str());
    return Exit::Done;
}

const Registration tuneCommand({
    .name = "tune",
    .operands = "PART",
    .operandChoices = {"early", "later", "formations", "book", "baseline"},
    .summary = "Make the expert's weights again: one of its two networks, the later one's formations, its book, or the "
               "baseline of its chances",
    .options = {{"out", "FILE", "Where to write them (PART.bin)"},
                {"rounds", "N",
                 "Each is 32,768 boards for a network, a pass for the book, or a game for the baseline (as shipped)",
                 "", Range{1, 10'000'000}},
                {"seed", "N", "The seed of the training games", "1", Range{0, UINT32_MAX}},
                weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

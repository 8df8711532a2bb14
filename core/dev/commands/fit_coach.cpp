#include "cli/progress.hpp"
#include "cli/weights.hpp"
#include "dev/made_file.hpp"
#include "report/json.hpp"
#include "train/chance_fit.hpp"
#include "train/network_fit.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

// As the shipped files were made.
constexpr std::uint64_t networkRounds = 300;
constexpr std::uint64_t chanceRounds = 80;
constexpr std::uint64_t mostBaselineGames = 150;
// With fewer, a short fit rates a crisis anywhere from 0 to 99%, by its seed.
constexpr std::uint64_t fewestCrises = 900;

std::string fitNetwork(std::uint64_t rounds, Seed seed) {
    train::NetworkFit fit(seed);
    Progress progress(0, rounds);
    for (std::uint64_t round = 0; round < rounds; ++round, progress.advance()) {
        // Full pace for the first half, then slowing to a stop.
        fit.train(1'000'000, std::min(1.0F, 2 * static_cast<float>(rounds - round) / static_cast<float>(rounds)));
    }
    return fit.encodedWeights();
}

std::string fitChances(engine::Weights weights, std::uint64_t rounds, Seed seed) {
    // The hint asks the chances whether to gamble. Blank ones stand in, so that no fit depends on the one before it.
    weights.give("chances", engine::ChanceModel{}.encode());
    train::HintFollower follower(weights);
    const train::Play play = [&](const train::Playout& playout) { return follower.play(playout); };
    Rng rng(seed);
    const auto games = static_cast<int>(std::min(2 * rounds, mostBaselineGames));
    const train::Baseline baseline = train::measureBaseline(play, games, rng, progressBar());
    // Rounded as in the file, which is how the networks will meet them.
    engine::ChanceModel model =
        *engine::ChanceModel::decode(engine::ChanceModel{.baselines = baseline.logits}.encode());
    train::Trials trials(weights, model, baseline, play, seed + 1);
    const std::uint64_t crises = std::max(90 * rounds, fewestCrises);
    Progress progress(0, (230 * rounds) + crises);
    for (const auto& [add, count] : {std::pair(&train::Trials::addPosition, 200 * rounds),
                                     {&train::Trials::addEnding, 30 * rounds},
                                     {&train::Trials::addCrises, crises}}) {
        for (std::uint64_t done = 0; done < count; ++done, progress.advance()) {
            (trials.*add)();
        }
    }
    train::fitChances(model, trials.all(), seed + 2);
    return model.encode();
}

Exit run(const Arguments& arguments) {
    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const bool isNetwork = arguments.operands.front() == "network";
    const std::uint64_t rounds = arguments.has("rounds") ? arguments.number("rounds")
                                 : isNetwork             ? networkRounds
                                                         : chanceRounds;
    const auto seed = static_cast<Seed>(arguments.number("seed"));
    const std::string& path = arguments.text("out");
    const auto written = writeMadeFile(
        path, [&] { return isNetwork ? fitNetwork(rounds, seed) : fitChances(chosen->weights, rounds, seed); });
    if (!written) {
        return fail(Exit::BadInput, written.error());
    }
    std::puts((arguments.has("json") ? jsonText({{"wrote", path}}) : "Wrote " + path).c_str());
    return Exit::Done;
}

const Registration fitCoach({
    .name = "fit-coach",
    .operands = "PART",
    .operandChoices = {"network", "chances"},
    .summary = "Fit the small network, or the ratings' chances, from self-play",
    .options = {{.name = "out", .value = "FILE", .help = "Where the result goes", .isRequired = true},
                {"rounds", "N", "Each is a million moves for network, or 200 positions for chances (as shipped)", "",
                 Range{1, 100'000}},
                {"seed", "N", "The seed of the games", "1", Range{0, UINT32_MAX}},
                weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

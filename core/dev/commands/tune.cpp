#include "cli/progress.hpp"
#include "cli/weights.hpp"
#include "dev/made_file.hpp"
#include "report/json.hpp"
#include "train/endgame_trainer.hpp"
#include "train/finish_trainer.hpp"
#include "train/network_trainer.hpp"
#include "train/packing.hpp"

#include <algorithm>
#include <cstdio>

namespace twenty48::cli {
namespace {

// The defaults are what the shipped weights were made with.
struct Part {
    std::string_view name;
    // Nothing for the networks.
    const engine::Formation* formation;
    std::uint64_t moves;
    std::uint64_t bytes;
    // Only for an endgame.
    float rate = 0;
};

constexpr Part endgamePart(std::size_t formation, std::uint64_t moves, std::uint64_t bytes, float rate = 0.4F) {
    return {engine::formations[formation].name, &engine::formations[formation], moves, bytes, rate};
}

constexpr std::array parts{
    Part{.name = "network", .formation = nullptr, .moves = 1'800'000'000, .bytes = 1'100'000},
    Part{.name = "finish", .formation = nullptr, .moves = 150'000'000, .bytes = 0},
    endgamePart(0, 300'000'000, 600'000),
    endgamePart(1, 150'000'000, 380'000),
    endgamePart(2, 80'000'000, 320'000),
    endgamePart(3, 150'000'000, 300'000),
    endgamePart(4, 100'000'000, 120'000, 0.1F),
};

std::string tuneNetwork(const Part& part, const engine::Endgames& endgames, Seed seed) {
    train::NetworkTrainer alone(seed);
    alone.train(part.moves / 9 * 4, progressBar());
    train::NetworkTrainer guided(seed, alone.result(), endgames);
    guided.train(part.moves / 9 * 5, progressBar());
    return train::packWeights(guided.result(), engine::Network::unit, part.bytes);
}

std::string tuneEndgame(const Part& part, Seed seed) {
    const train::PuzzleTable table(*part.formation, progressBar());
    train::EndgameTrainer trainer(table, seed);
    trainer.train(part.moves, part.rate, progressBar());
    return train::packWeights(trainer.result(), engine::endgameUnit, part.bytes);
}

Choices partNames() {
    Choices names;
    for (const Part& part : parts) {
        names.emplace_back(part.name);
    }
    return names;
}

Exit run(const Arguments& arguments) {
    Part part = *std::ranges::find(parts, std::string_view(arguments.operands.front()), &Part::name);
    if (part.name != "network" && sizeof(void*) < 8) {
        return fail(Exit::BadUsage, {"command.endgameNeedsNative"});
    }
    part.moves = arguments.has("moves") ? arguments.number("moves") : part.moves;
    part.bytes = arguments.has("bytes") ? arguments.number("bytes") : part.bytes;

    const auto chosen = readWeights(arguments);
    if (!chosen) {
        return fail(Exit::BadInput, chosen.error());
    }
    const auto seed = static_cast<Seed>(arguments.number("seed"));
    const std::string path = arguments.has("out") ? arguments.text("out") : std::string(part.name) + ".bin";
    const auto bytes = writeMadeFile(path, [&] {
        if (part.name == "finish") {
            return train::trainFinish(chosen->weights, part.moves, seed, progressBar());
        }
        return part.formation != nullptr ? tuneEndgame(part, seed)
                                         : tuneNetwork(part, chosen->weights.endgames(), seed);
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
    .operandChoices = partNames(),
    .summary = "Make the expert's weights again: its large network, that of the finish, or an endgame",
    .options = {{"out", "FILE", "Where to write them (PART.bin)"},
                {"moves", "N", "How many moves to train for (as shipped)", "", Range{1, 1'000'000'000'000}},
                {"bytes", "N", "The size to pack them into, but for the finish (as shipped)", "",
                 Range{10'000, 100'000'000}},
                {"seed", "N", "The seed of the training games", "1", Range{0, UINT32_MAX}},
                weightsOption()},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "engine/weights/weights.hpp"
#include "report/json.hpp"
#include "train/endgame_trainer.hpp"
#include "train/network_trainer.hpp"
#include "train/packing.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>

namespace twenty48::cli {
namespace {

// The defaults are what the shipped weights were made with.
struct Part {
    std::string_view name;
    // Nothing for the network.
    const engine::Formation* formation;
    std::uint64_t moves;
    std::uint64_t bytes;
};

constexpr Part endgamePart(std::size_t formation, std::uint64_t moves, std::uint64_t bytes) {
    return {engine::formations[formation].name, &engine::formations[formation], moves, bytes};
}

constexpr std::array parts{
    Part{.name = "network", .formation = nullptr, .moves = 2'000'000'000, .bytes = 1'450'000},
    endgamePart(0, 300'000'000, 600'000),
    endgamePart(1, 150'000'000, 380'000),
    endgamePart(2, 80'000'000, 320'000),
};

train::OnProgress withBar() {
    constexpr int steps = 1000;
    return [bar = std::make_shared<Progress>(0, steps), shown = 0](double done) mutable {
        for (; shown < static_cast<int>(done * steps); ++shown) {
            bar->advance();
        }
    };
}

std::string tuneNetwork(const Part& part, Seed seed) {
    train::NetworkTrainer alone(seed);
    alone.train(part.moves, withBar());
    train::NetworkTrainer guided(seed, alone.result(), engine::shippedEndgames());
    guided.train(part.moves / 4, withBar());
    return train::packWeights(guided.result(), engine::Network::unit, part.bytes);
}

std::string tuneEndgame(const Part& part, Seed seed) {
    constexpr float unit = 256;
    std::optional<train::PuzzleTable> next;
    if (part.formation->next != nullptr) {
        next.emplace(*part.formation->next, withBar());
    }
    const train::PuzzleTable table(*part.formation, withBar(), next ? &*next : nullptr);
    train::EndgameTrainer trainer(table, seed);
    trainer.train(part.moves, withBar());
    return train::packWeights(trainer.result(), unit, part.bytes);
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
    if (part.formation != nullptr && sizeof(void*) < 8) {
        return fail(Exit::BadUsage, {"command.endgameNeedsNative"});
    }
    part.moves = arguments.has("moves") ? arguments.number("moves") : part.moves;
    part.bytes = arguments.has("bytes") ? arguments.number("bytes") : part.bytes;

    // Opened before the long work, and renamed after it, so that neither a bad path nor Ctrl+C loses anything.
    const std::string path = arguments.has("out") ? arguments.text("out") : std::string(part.name) + ".bin";
    const std::string draft = path + ".part";
    std::FILE* const file = std::fopen(draft.c_str(), "wb");
    if (file == nullptr) {
        return fail(Exit::BadInput, cannotWrite(path));
    }
    const auto tune = part.formation != nullptr ? tuneEndgame : tuneNetwork;
    const std::string packed = tune(part, static_cast<Seed>(arguments.number("seed")));
    const bool isWritten = std::fwrite(packed.data(), 1, packed.size(), file) == packed.size();
    if (std::fclose(file) != 0 || !isWritten || std::rename(draft.c_str(), path.c_str()) != 0) {
        return fail(Exit::BadInput, cannotWrite(path));
    }
    const std::string report = arguments.has("json") ? jsonText({{"file", path}, {"bytes", packed.size()}})
                                                     : "Wrote " + std::to_string(packed.size()) + " bytes to " + path;
    std::puts(report.c_str());
    return Exit::Done;
}

const Registration tuneCommand({
    .name = "tune",
    .operands = "PART",
    .operandChoices = partNames(),
    .summary = "Make the expert's weights again: its network, or one of its endgames",
    .options = {{"out", "FILE", "Where to write them (PART.bin)"},
                {"moves", "N", "How many moves to train for (as shipped)", "", Range{1, 1'000'000'000'000}},
                {"bytes", "N", "The size to pack them into (as shipped)", "", Range{10'000, 100'000'000}},
                {"seed", "N", "The seed of the training games", "1", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "engine/weights/weights.hpp"
#include "report/json_writer.hpp"
#include "train/endgame_trainer.hpp"
#include "train/network_trainer.hpp"
#include "train/packing.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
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

Result<Part> findPart(std::string_view name) {
    std::string names;
    for (const Part& part : parts) {
        if (part.name == name) {
            return part;
        }
        names += (names.empty() ? "" : ", ") + std::string(part.name);
    }
    return Error{"there is no part '" + std::string(name) + "'; choose from " + names};
}

Exit run(const Arguments& arguments) {
    const auto known = findPart(arguments.operands.front());
    if (!known) {
        return fail(Exit::BadUsage, known.error());
    }
    if (known->formation != nullptr && sizeof(void*) < 8) {
        return fail(Exit::BadUsage,
                    {"solving an endgame takes more memory than WebAssembly has; use the native command"});
    }
    const auto moves = arguments.number("moves", known->moves, 1, 1'000'000'000'000);
    const auto bytes = arguments.number("bytes", known->bytes, 10'000, 100'000'000);
    const auto seed = arguments.number("seed", 1, 0, 0xffffffff);
    for (const auto* number : {&moves, &bytes, &seed}) {
        if (!*number) {
            return fail(Exit::BadUsage, number->error());
        }
    }

    // Opened before the long work, and renamed after it, so that neither a bad path nor Ctrl+C loses anything.
    const std::string path = arguments.text("out", std::string(known->name) + ".bin");
    const std::string draft = path + ".part";
    const auto cannotWrite = [&] {
        return fail(Exit::BadInput, {"cannot write " + path + ": " + std::strerror(errno)});
    };
    std::FILE* const file = std::fopen(draft.c_str(), "wb");
    if (file == nullptr) {
        return cannotWrite();
    }
    const auto tune = known->formation != nullptr ? tuneEndgame : tuneNetwork;
    const std::string packed = tune({known->name, known->formation, *moves, *bytes}, static_cast<Seed>(*seed));
    const bool isWritten = std::fwrite(packed.data(), 1, packed.size(), file) == packed.size();
    if (std::fclose(file) != 0 || !isWritten || std::rename(draft.c_str(), path.c_str()) != 0) {
        return cannotWrite();
    }
    const std::string report = arguments.has("json")
                                   ? json::Object().add("file", path).add("bytes", packed.size()).text()
                                   : "Wrote " + std::to_string(packed.size()) + " bytes to " + path;
    std::puts(report.c_str());
    return Exit::Done;
}

const Registration tuneCommand({
    .name = "tune",
    .operands = "PART",
    .summary = "Make the expert's weights again: its network, or one of its endgames",
    .options = {{"out", "FILE", "Where to write them (PART.bin)"},
                {"moves", "N", "How many moves to train for (as shipped)"},
                {"bytes", "N", "The size to pack them into (as shipped)"},
                {"seed", "N", "The seed of the training games (1)"}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

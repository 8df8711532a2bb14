#include "cli/arena/progress.hpp"
#include "cli/command.hpp"
#include "json/writer.hpp"
#include "tuning/endgame_trainer.hpp"
#include "tuning/network_trainer.hpp"
#include "tuning/packing.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace twenty48::cli {
namespace {

struct Part {
    std::string_view name;
    // In ai::formations, and nothing for the network.
    std::optional<std::size_t> formation;
    // What the shipped weights were made with.
    std::uint64_t moves;
    std::uint64_t bytes;
};

constexpr std::array parts{
    Part{.name = "network", .formation = std::nullopt, .moves = 2'000'000'000, .bytes = 1'750'000},
    Part{.name = "three-and-three", .formation = 0, .moves = 200'000'000, .bytes = 420'000},
    Part{.name = "four-and-two", .formation = 1, .moves = 200'000'000, .bytes = 420'000},
};

tuning::OnProgress withBar() {
    constexpr int steps = 1000;
    return [bar = std::make_shared<Progress>(0, steps), shown = 0](double done) mutable {
        for (; shown < static_cast<int>(done * steps); ++shown) {
            bar->advance();
        }
    };
}

std::string tune(const Part& part, Seed seed) {
    if (!part.formation) {
        tuning::NetworkTrainer trainer(seed);
        trainer.train(part.moves, withBar());
        return tuning::packWeights(trainer.result(), ai::Network::unit, part.bytes);
    }
    const tuning::PuzzleTable table(ai::formations[*part.formation], ai::puzzleTarget, withBar());
    tuning::EndgameTrainer trainer(table, seed);
    trainer.train(part.moves, withBar());
    return tuning::packWeights(trainer.result(), 256, part.bytes);
}

Exit run(const Arguments& arguments) {
    const auto* const known = std::find_if(parts.data(), parts.data() + parts.size(),
                                           [&](const Part& part) { return part.name == arguments.operands.front(); });
    if (known == parts.data() + parts.size()) {
        return fail(Exit::BadUsage, {"tune takes network, three-and-three or four-and-two"});
    }
    if (known->formation && sizeof(void*) < 8) {
        return fail(Exit::BadUsage, {"solving an endgame takes more memory than WebAssembly has; use the native command"});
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
    const auto cannotWrite = [&] { return fail(Exit::BadInput, {"cannot write " + path + ": " + std::strerror(errno)}); };
    std::FILE* const file = std::fopen(draft.c_str(), "wb");
    if (file == nullptr) {
        return cannotWrite();
    }
    const std::string packed = tune({known->name, known->formation, *moves, *bytes}, static_cast<Seed>(*seed));
    const bool isWritten = std::fwrite(packed.data(), 1, packed.size(), file) == packed.size();
    if (std::fclose(file) != 0 || !isWritten || std::rename(draft.c_str(), path.c_str()) != 0) {
        return cannotWrite();
    }
    const std::string report = arguments.has("json") ? json::Object().add("file", path).add("bytes", packed.size()).text()
                                                     : "Wrote " + std::to_string(packed.size()) + " bytes to " + path;
    std::puts(report.c_str());
    return Exit::Done;
}

const Registration tuneCommand({
    .name = "tune",
    .operands = "PART",
    .summary = "Make the expert's weights again: network, three-and-three or four-and-two",
    .options = {{"out", "FILE", "Where to write them (PART.bin)"},
                {"moves", "N", "How many moves to train for (as shipped)"},
                {"bytes", "N", "The size to pack them into (as shipped)"},
                {"seed", "N", "The seed of the training games (1)"}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

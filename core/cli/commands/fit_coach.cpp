#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "report/json.hpp"
#include "train/curves_fit.hpp"
#include "train/network_fit.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

std::string fitNetwork(std::uint64_t rounds, Seed seed) {
    train::NetworkFit fit(seed);
    Progress progress(0, rounds);
    for (std::uint64_t round = 0; round < rounds; ++round, progress.advance()) {
        // Full pace for the first half, then slowing to a stop.
        fit.train(1'000'000, std::min(1.0F, 2 * static_cast<float>(rounds - round) / static_cast<float>(rounds)));
    }
    return fit.encodedWeights();
}

std::string fitChances(std::uint64_t rounds, Seed seed) {
    train::CurvesFit fit(seed);
    Progress progress(0, rounds);
    for (std::uint64_t round = 0; round < rounds; ++round, progress.advance()) {
        for (int position = 0; position < 200; ++position) {
            fit.addPosition();
        }
    }
    return fit.solve();
}

// The output is opened without truncating, before the work, so that a bad path costs no time and a stop no file.
bool write(const std::string& path, const char* mode, std::string_view bytes) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    if (file == nullptr) {
        return false;
    }
    const bool isWhole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    return std::fclose(file) == 0 && isWhole;
}

Exit run(const Arguments& arguments) {
    const std::string& part = arguments.operands.front();
    const auto seed = static_cast<Seed>(arguments.number("seed"));
    const std::string& path = arguments.text("out");
    const auto fit = part == "network" ? fitNetwork : fitChances;
    if (!write(path, "ab", "") || !write(path, "wb", fit(arguments.number("rounds"), seed))) {
        return fail(Exit::BadInput, cannotWrite(path));
    }
    std::puts((arguments.has("json") ? jsonText({{"wrote", path}}) : "Wrote " + path).c_str());
    return Exit::Done;
}

const Registration fitCoach({
    .name = "fit-coach",
    .operands = "PART",
    .operandChoices = {"network", "chances"},
    .summary = "Fit the coach's network, or its chances, from self-play",
    .options = {{.name = "out", .value = "FILE", .help = "Where the result goes", .isRequired = true},
                {"rounds", "N", "Each is a million moves for network, or 200 positions for chances", "300",
                 Range{1, 100'000}},
                {"seed", "N", "The seed of the games", "1", Range{0, UINT32_MAX}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "report/json_writer.hpp"
#include "train/curves_fit.hpp"
#include "train/network_fit.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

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
    const auto rounds = arguments.number("rounds", 300, 1, 100'000);
    const auto seed = arguments.number("seed", 1, 0, UINT32_MAX);
    if (!rounds || !seed) {
        return fail(Exit::BadUsage, rounds ? seed.error() : rounds.error());
    }
    if ((part != "network" && part != "chances") || !arguments.has("out")) {
        return fail(Exit::BadUsage, {"fit-coach needs network or chances, and --out FILE"});
    }
    const std::string path = arguments.text("out", "");
    const auto fit = part == "network" ? fitNetwork : fitChances;
    if (!write(path, "ab", "") || !write(path, "wb", fit(*rounds, static_cast<Seed>(*seed)))) {
        return fail(Exit::BadInput, {"cannot write " + path + ": " + std::strerror(errno)});
    }
    std::puts((arguments.has("json") ? json::Object().add("wrote", path).text() : "Wrote " + path).c_str());
    return Exit::Done;
}

const Registration fitCoach({
    .name = "fit-coach",
    .operands = "PART",
    .summary = "Fit the coach's network, or its chances, from self-play",
    .options = {{"out", "FILE", "Where the result goes"},
                {"rounds", "N", "Each is a million moves for network, or 200 positions for chances (default 300)"},
                {"seed", "N", "Default 1"}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

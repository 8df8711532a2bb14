#include "cli/command.hpp"
#include "engine/player.hpp"
#include "engine/shipped/weights.hpp"
#include "play/game.hpp"
#include "report/json.hpp"
#include "rules/notation.hpp"

#include <cstdio>
#include <ctime>

namespace twenty48::cli {
namespace {

struct Exercise {
    std::string_view player;
    engine::Effort effort;
    std::string_view start;
    std::uint32_t moves;
};

// An opening, an untidy board, a crowded climb, both endgames, and the merge of two 32768s.
constexpr std::array exercises{
    Exercise{"corner", engine::Effort::Normal, "0000010000000010", 300},
    Exercise{"expert", engine::Effort::Fast, "0000010000000010", 300},
    Exercise{"expert", engine::Effort::Normal, "1302a5104b730210", 100},
    Exercise{"expert", engine::Effort::Normal, "dcba568934210100", 100},
    Exercise{"expert", engine::Effort::Normal, "edc2ba9375321100", 100},
    Exercise{"expert", engine::Effort::Normal, "edcb469a23510010", 100},
    Exercise{"expert", engine::Effort::Deep, "fedcb9ab23490012", 20},
};

struct Total {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

// Changes with any node count, and with any move.
std::uint32_t mix(std::uint32_t signature, const engine::Advice& advice) {
    return static_cast<std::uint32_t>(
        Rng(signature ^ (advice.nodes << 34) ^ (std::uint64_t{indexOf(*advice.best)} << 32)).next());
}

Exit run(const Arguments& arguments) {
    const std::uint64_t rounds = arguments.number("rounds");
    std::map<std::string_view, Total> totals;
    std::uint32_t signature = 0;
    for (const Exercise& exercise : exercises) {
        const auto player = std::move(*engine::makePlayer(engine::shippedWeights(), exercise.player, exercise.effort));
        // The first hint unpacks the weights, which is no part of a search.
        player->begin(*parseBoardCode(exercise.start));
        Total& total = totals[exercise.player];
        const std::clock_t started = std::clock();
        for (Seed seed = 0; seed < rounds; ++seed) {
            for (Game game(seed, *parseBoardCode(exercise.start)); !game.isOver() && game.moves() < exercise.moves;) {
                const engine::Advice advice = player->advise(game.board());
                total.nodes += advice.nodes;
                signature = mix(signature, advice);
                game.move(*advice.best);
            }
        }
        total.seconds += static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    }

    Json nodes;
    Json speeds;
    for (const auto& [player, total] : totals) {
        const double speed = static_cast<double>(total.nodes) / total.seconds;
        nodes[player] = total.nodes;
        speeds[player] = speed;
        if (!arguments.has("json")) {
            std::printf("%-9s %10s nodes, %.1f million a second\n", std::string(player).c_str(),
                        std::to_string(total.nodes).c_str(), speed / 1e6);
        }
    }
    const Json report{{"signature", signature}, {"nodes", nodes}, {"nodesPerSecond", speeds}};
    std::puts((arguments.has("json") ? jsonText(report) : "signature  " + std::to_string(signature)).c_str());
    return Exit::Done;
}

const Registration bench({
    .name = "bench",
    .operands = "",
    .summary = "Run fixed searches, for their speed and for a signature that every build must share",
    .options = {{"rounds", "N", "Play each exercise with this many seeds", "1", Range{1, 10'000}}},
    .run = run,
});

} // namespace
} // namespace twenty48::cli

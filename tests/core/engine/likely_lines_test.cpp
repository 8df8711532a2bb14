#include "engine/expert/search.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <functional>

using namespace twenty48;
using namespace twenty48::engine;
using test::boardOf;

namespace {

Advice searched(const Board& board, const Tuning& tuning, int depth = 0) {
    ExpertSearch search(tuning, depth);
    search.begin(shippedWeights().network(Stage::Later), nullptr, board);
    while (!search.think()) {
    }
    return search.advice();
}

// Expectimax as it is defined, on the plain rules.
template <typename Risk> double meanRiskOfBest(const Board& slid, Risk riskOf) {
    const auto riskOfBest = [&](const Board& spawned) {
        double least = 1;
        for (const Direction direction : allDirections) {
            const Slide next = slide(spawned, direction);
            least = next.moved ? std::min(least, riskOf(next.board)) : least;
        }
        return least;
    };
    return sumOverSpawns(slid, SpawnOdds<double>{.two = 0.9, .four = 0.1}, riskOfBest) / slid.emptyCount();
}

} // namespace

TEST_CASE("with too little at stake to go further, the search is expectimax two moves deep") {
    const Network& network = shippedWeights().network(Stage::Later);
    Rng rng(8);
    for (int round = 0; round < 50; ++round) {
        Board board = test::randomBoard(rng, 9);
        board.cells[0] = 13;
        CAPTURE(board);
        const Advice advice = searched(board, {.stake = 1});
        for (const Direction direction : allDirections) {
            if (const Slide slid = slide(board, direction); slid.moved) {
                const double risk =
                    meanRiskOfBest(slid.board, [&](const Board& next) -> double { return network.riskOf(pack(next)); });
                CHECK(std::abs(*advice.values[indexOf(direction)] + risk) < 1e-6);
            }
        }
    }
}

TEST_CASE("where every line ends within a few moves, the search finds that there is no chance") {
    const std::function<double(const Board&)> exactRisk = [&](const Board& slid) {
        return meanRiskOfBest(slid, exactRisk);
    };
    const Board board = boardOf("d7c79b8a7c91b802");
    const Advice advice = searched(board, {.stake = 0});
    CHECK(advice.depth > 2);
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            CHECK(*advice.values[indexOf(direction)] == doctest::Approx(-exactRisk(slid.board)).epsilon(1e-6));
        }
    }
}

TEST_CASE("the more is at stake on a board, the further the search looks") {
    const Advice calm = searched(boardOf("d321210000000010"), {});
    const Advice crowded = searched(boardOf("edc8ba9543211002"), {});
    CHECK(crowded.depth >= 10);
    CHECK(crowded.nodes > 10 * calm.nodes);
}

TEST_CASE("each constant of the search that can be set changes what it finds") {
    const auto changes = [](std::string_view code, std::string_view setting, int depth = 0) {
        const Tuning usual = tuningOf(Effort::Fast);
        return searched(boardOf(code), usual, depth).values !=
               searched(boardOf(code), *withSetting(usual, setting), depth).values;
    };
    const std::string_view crowded = "edc8ba9543211002";
    for (const std::string_view setting : {"stake=0.01", "boards=100", "calm=1", "passes=1", "pass-ratio=20",
                                           "spread=10", "reply-spread=1", "least-share=1", "fade=0.3"}) {
        CAPTURE(setting);
        CHECK(changes(crowded, setting));
    }
    for (const std::string_view setting :
         {"last-moves=0", "last-deepening=1", "last-widening=1", "waiting=0", "wait-at-sight=0"}) {
        CAPTURE(setting);
        CHECK(changes("bcdea98724562331", setting));
    }
    CHECK(changes(crowded, "depth-margin=0", 5));
}

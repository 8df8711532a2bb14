#include "engine/network/network.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/network/goal.hpp"
#include "engine/shipped/weights.hpp"
#include "support.hpp"

#include <cmath>

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;
using twenty48::practice::turned;

namespace {

Bitboard packed(std::string_view code) {
    return pack(boardOf(code));
}

Network randomNetwork(Rng& rng) {
    Network network(128);
    const auto fill = [&](Network::Row& row) { std::ranges::generate(row, [&] { return rng.below(401) - 200; }); };
    std::ranges::for_each(network.ofFeature, fill);
    std::ranges::for_each(network.ofWidePair, fill);
    fill(network.ofNarrow);
    network.bias = -700;
    return network;
}

// One weight at a time, and in fractions.
double plainRisk(const Network& network, Bitboard slid) {
    constexpr double unit = Network::unit;
    std::vector<double> wide(network.blocks * Network::blockWidth);
    for (const std::size_t feature : featuresOf(slid)) {
        for (std::size_t index = 0; index < wide.size(); ++index) {
            wide[index] += network.ofFeature[(feature * network.blocks) + (index / 64)][index % 64] / unit;
        }
    }
    double logit = network.bias / unit;
    for (std::size_t narrow = 0; narrow < 32; ++narrow) {
        double sum = network.ofNarrow[narrow] / unit;
        for (std::size_t index = 0; index < wide.size(); ++index) {
            sum += std::max(wide[index], 0.0) * network.ofWidePair[index / 2][(2 * narrow) + (index % 2)] / unit;
        }
        logit += std::max(sum, 0.0) * network.ofNarrow[32 + narrow] / unit;
    }
    return 1 / (1 + std::exp(-logit));
}

} // namespace

TEST_CASE("a network's risk is what its weights give, one at a time") {
    Rng rng(25);
    const Network network = randomNetwork(rng);
    for (int round = 0; round < 40; ++round) {
        Board board = randomBoard(rng, 15);
        board.cells[3] = board.cells[9] = 0;
        CHECK(network.riskOf(pack(board)) == doctest::Approx(plainRisk(network, pack(board))).epsilon(1e-4));
    }
    // A new 4 joins the one above it, and a new 2 ends the game.
    const Bitboard risky = packed("3434434334324340");
    CHECK(network.riskOf(risky) == doctest::Approx(0.9 + (0.1 * plainRisk(network, risky))).epsilon(1e-4));
    CHECK(network.riskOf(packed("edcb789a65433450")) == 1);
}

TEST_CASE("a network's file gives its weights back, and one of another length is refused") {
    Rng rng(26);
    Network network = randomNetwork(rng);
    network.ofFeature[0] = {{32767, -32767, 128, -128, 127, -127, 256, -1}};
    network.ofFeature[1] = {{600, -1800, 300}};
    network.ofFeature[2] = {};
    const std::string bytes = network.encode();
    const Network decoded = Network::decode(bytes).value();
    CHECK((decoded.ofFeature == network.ofFeature && decoded.ofWidePair == network.ofWidePair));
    CHECK((decoded.ofNarrow == network.ofNarrow && decoded.bias == network.bias));
    CHECK_FALSE(Network::decode(bytes.substr(0, bytes.size() - 1)).has_value());
    CHECK_FALSE(Network::decode(bytes + "x").has_value());
    CHECK_FALSE(Network::decode("").has_value());
}

TEST_CASE("any board has each of its features once, and within the network") {
    Rng rng(60);
    for (int round = 0; round < 3000; ++round) {
        const Features features = featuresOf(round == 0 ? ~Bitboard{0} : round == 1 ? 0 : rng.next());
        CHECK(std::ranges::adjacent_find(features, std::greater_equal()) == features.end());
        CHECK(features.back() < featureCount);
    }
}

TEST_CASE("the eight images of a board have the same features") {
    Rng rng(61);
    for (int round = 0; round < 300; ++round) {
        Board board = randomBoard(rng, 8);
        // A largest tile off every axis of symmetry, and heavier than the rest, leaves one way to turn the board.
        board.cells[1] = 14;
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            CHECK(featuresOf(pack(turned(board, symmetry))) == featuresOf(pack(board)));
        }
    }
}

TEST_CASE("the lines and squares of two climbs look alike, whatever the gaps between their walls") {
    const auto shapesOf = [](std::string_view code) {
        const Features features = featuresOf(packed(code));
        return std::vector(features.begin(), features.begin() + 17);
    };
    CHECK(shapesOf("cb23a97221100000") == shapesOf("fd23a97221100000"));
    CHECK(shapesOf("cb23a97221100000") != shapesOf("dc23b97221100000"));
    CHECK(shapesOf("cb23a97221100000") != shapesOf("ca23b97221100000"));
}

TEST_CASE("the goal is made by a new largest tile from 4096 on, even one that a bitboard cannot name") {
    const auto isMadeByLeft = [](std::string_view code) {
        return Goal(packed(code)).isMadeOn(rowSlides.left(packed(code)));
    };
    CHECK_FALSE(isMadeByLeft("aa10000000000000"));
    CHECK(isMadeByLeft("bb10000000000000"));
    CHECK_FALSE(isMadeByLeft("bbc0000000000000"));
    CHECK_FALSE(isMadeByLeft("eef0000000000000"));
    CHECK(isMadeByLeft("ff10000000000000"));
}

TEST_CASE("the later network prefers large tiles in order") {
    const auto riskOf = [](std::string_view code) {
        return shippedWeights().network(Stage::Later).riskOf(packed(code));
    };
    CHECK(riskOf("dcb3a96412000000") < riskOf("3c6d4b9a12000000") / 2);
}

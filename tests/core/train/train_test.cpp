#include "engine/weights/weight_codec.hpp"
#include "support.hpp"
#include "train/endgame_trainer.hpp"
#include "train/network_trainer.hpp"
#include "train/packing.hpp"
#include "train/puzzle_table.hpp"

#include <cmath>

using namespace twenty48;
using namespace twenty48::train;

namespace {

void ignoreProgress(double /*done*/) {}

} // namespace

TEST_CASE("a solved puzzle's chances are what its best moves achieve") {
    const PuzzleTable table({"a 16", 4, engine::fourAndTwo<4>}, ignoreProgress);
    const Bitboard start = 0x0012'0123'004b'cdef;
    constexpr int games = 3000;
    int solved = 0;
    Rng rng(31);
    for (int game = 0; game < games; ++game) {
        Bitboard slid = start;
        const auto hasMerged = [&] { return std::ranges::count(unpack(slid).cells, 5) > 0; };
        for (int sum = 0; table.chance(slid) > 0 && !hasMerged();) {
            const Bitboard spawned = spawn(slid, rng, sum);
            const auto worth = [&](Bitboard next) { return next == spawned ? -1 : table.chance(next); };
            slid = std::ranges::max(engine::slideAll(spawned), {}, worth);
            slid = slid == spawned ? 0 : slid;
        }
        solved += hasMerged() && table.chance(slid) == 1 ? 1 : 0;
    }
    const double chance = table.chance(start);
    CHECK(chance > 0.5);
    CHECK(std::abs((solved / double{games}) - chance) < 0.001 + (4 * std::sqrt(chance * (1 - chance) / games)));
}

TEST_CASE("a puzzle that leads to another counts a merge by the chance that it leaves there") {
    static constexpr engine::Formation second{"a 16", 4, engine::threeAndThree<4>};
    const PuzzleTable next(second, ignoreProgress);
    const PuzzleTable table({"an 8", 3, engine::threeAndThree<3>, false, &second}, ignoreProgress);
    const Bitboard open = 0x0012'0121'14bc'2def;
    const Bitboard forcedDown = 0x0021'0132'04bc'0def;
    REQUIRE(next.chance(open) > next.chance(forcedDown));
    CHECK(table.chance(open) > table.chance(forcedDown));
    CHECK(table.chance(open) >= next.chance(open));
}

TEST_CASE("a puzzle with a wall missing leads on once that wall is in place, and forgives what the next does not" *
          doctest::test_suite("heavy")) {
    static constexpr engine::Formation second{"a 16", 4, engine::threeAndThree<4>};
    const PuzzleTable next(second, ignoreProgress);
    const PuzzleTable table({"a wall", 4, engine::threeAndTwo, true, &second}, ignoreProgress);
    const Bitboard open = 0x0012'0121'14bc'2def;
    const Bitboard forcedDown = 0x0021'0132'04bc'0def;
    const Bitboard madeElsewhere = 0x0012'0421'11bc'2def;
    const Bitboard broken = 0x0001'012c'11bf'2de0;
    CHECK(table.chance(open) >= next.chance(open));
    CHECK(table.chance(open) > table.chance(forcedDown));
    CHECK(table.chance(madeElsewhere) > table.chance(broken));
    CHECK(table.chance(broken) > 0);
    CHECK(next.chance(broken) == 0);
}

TEST_CASE("an endgame's pupil spends no weights on the sums long before its own" * doctest::test_suite("heavy")) {
    const auto weightsUsed = [](int firstSum) {
        const PuzzleTable table({"a 16", 4, engine::fourAndTwo<4>, false, nullptr, firstSum}, ignoreProgress);
        EndgameTrainer trainer(table, 1);
        trainer.train(2000, 0.4F, ignoreProgress);
        return std::ranges::count_if(trainer.result(), [](const Trained& each) { return each.weight != 0; });
    };
    CHECK(weightsUsed(0) > 1000);
    CHECK(weightsUsed(448) == 0);
}

TEST_CASE("a little training makes a network outlast an untrained one" * doctest::test_suite("heavy")) {
    NetworkTrainer trainer(1);
    const auto movesSurvived = [&] {
        const std::vector<Trained> weights = trainer.result();
        const auto score = [&](Bitboard slid) {
            engine::Features features;
            engine::findFeatures(slid, features);
            float sum = 0;
            for (const std::uint32_t feature : features) {
                sum += weights[feature].weight;
            }
            return sum;
        };
        Rng rng(32);
        int sum = 0;
        for (int game = 0; game < 40; ++game) {
            engine::Moves moves = engine::legalMoves(spawn(0, rng, sum));
            while (moves.count > 0) {
                moves = engine::legalMoves(
                    spawn(std::ranges::max(std::span(moves.boards).first(moves.count), {}, score), rng, sum));
            }
        }
        return sum;
    };
    const int untrained = movesSurvived();
    trainer.train(400'000, ignoreProgress);
    CHECK(movesSurvived() > untrained * 1.1);
}

TEST_CASE("packing keeps to its size, and rounds the much-used weights least") {
    Rng rng(33);
    std::vector<Trained> weights;
    while (weights.size() < 8000) {
        weights.push_back({static_cast<float>(rng.below(2001) - 1000) / 1000, weights.size() < 4000 ? 1000.0F : 1.0F});
    }
    const std::string bytes = packWeights(weights, 1000, 6000);
    CHECK(bytes.size() <= 6000);
    const auto rounded = engine::decodeWeights(bytes, weights.size()).value();
    std::array<double, 2> errors{};
    for (std::size_t index = 0; index < weights.size(); ++index) {
        errors[index / 4000] += std::abs((rounded[index] / 1000.0) - weights[index].weight) / 4000;
    }
    CHECK(errors[0] < 0.02);
    CHECK(errors[1] > 4 * errors[0]);
}

#include "../bench/held_back.hpp"
#include "coach/guide.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "levels/network.hpp"
#include "levels/rate_at.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <cmath>

using namespace twenty48;
using doctest::Approx;
using levels::Model;
using enum Direction;

namespace {

const Model& modelOf(Level level) {
    return engine::shippedWeights().level(level);
}

Rating rate(std::string_view code, Level level) {
    return engine::Adviser(engine::shippedWeights(), engine::Effort::Normal).rate(test::boardOf(code), level);
}

bool endsForCertain(const Board& slid) {
    const auto goesOnWith = [&](Exponent tile) {
        Board spawned = slid;
        *std::ranges::find(spawned.cells, 0) = tile;
        return canMove(spawned);
    };
    return !goesOnWith(1) && !goesOnWith(2);
}

// As the expert's, with chances at random.
Rating anyRatingOf(const Board& board, Rng& rng) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            rating.moves[indexOf(direction)] = {endsForCertain(slid.board) ? 0 : (1 + rng.below(999)) / 1000.0};
        }
    }
    return rating;
}

void checkRating(const Rating& rating, const Board& board, const Rating& expert) {
    CHECK(rating.best() == expert.best());
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        REQUIRE(rating.of(direction).has_value() == slid.moved);
        if (slid.moved) {
            const double chance = rating.of(direction)->chance;
            CHECK((chance == 0) == endsForCertain(slid.board));
            CHECK((chance >= 0 && chance <= rating.chance()));
            CHECK((describeChance(chance) != "100%" || slid.board.largest() == rating.milestone));
            CHECK((gradeOf(rating, direction) == Grade::Best) == (direction == expert.best()));
        }
    }
}

} // namespace

TEST_CASE("a level's file gives its weights back, and a damaged one is refused") {
    // With no other weight, the players' logits are these biases: three at 1/2 and three at 1/(1 + e).
    const auto network = std::make_unique<levels::Network>();
    for (const std::size_t player : {0, 1, 2}) {
        network->outputs[player].baselines.fill(-1);
    }
    std::string bytes = Model::encode(Level::Strong, *network);
    const auto model = Model::decode(bytes);
    REQUIRE(model.has_value());
    CHECK(model->level() == Level::Strong);
    const double mean = (0.5 + (1 / (1 + std::exp(1.0)))) / 2;
    CHECK(model->chanceAfter(test::boardOf("1200000000000000"), 13) == Approx(mean));
    // A new 4 joins the one above it, and a new 2 ends the game.
    CHECK(model->chanceAfter(test::boardOf("3434434334324340"), 13) == Approx(0.1 * mean));

    CHECK_FALSE(Model::decode("").has_value());
    CHECK_FALSE(Model::decode(bytes + "x").has_value());
    CHECK_FALSE(Model::decode(bytes.substr(0, bytes.size() - 1)).has_value());
    engine::Weights weights;
    weights.give("level-strong", bytes);
    weights.give("level-casual", bytes);
    CHECK(weights.isSound("level-strong"));
    CHECK_FALSE(weights.isSound("level-casual"));
    bytes[1000] ^= 1;
    CHECK_FALSE(Model::decode(bytes).has_value());
}

TEST_CASE("on any board, a level keeps the expert's hint on top, and only a certain end has no chance") {
    Rng rng(40);
    for (int round = 0; round < 600; ++round) {
        const Board board = test::randomBoard(rng, round % 2 == 0 ? 16 : 10);
        const Level level = humanLevels[round % 3];
        const Rating expert = anyRatingOf(board, rng);
        CAPTURE(board);
        const Rating rating = levels::rateAt(level, modelOf(level), board, expert);
        CHECK(rating.level == level);
        checkRating(rating, board, expert);
        CHECK(levels::rateAt(Level::Expert, modelOf(level), board, expert) == expert);
    }
}

TEST_CASE("the eight images of a board have one chance") {
    Rng rng(41);
    for (int round = 0; round < 50; ++round) {
        Board board = test::randomBoard(rng, 10);
        board.cells[rng.below(cellCount)] = 0;
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            Board image;
            for (int cell = 0; cell < cellCount; ++cell) {
                image.cells[turnCell(cell, symmetry)] = board.cells[cell];
            }
            CHECK(modelOf(Level::Casual).chanceAfter(image, 11) == modelOf(Level::Casual).chanceAfter(board, 11));
        }
    }
}

TEST_CASE("each level begins with an even chance, has next to none of a far goal, and is sure of one that it makes") {
    for (const Level level : humanLevels) {
        CAPTURE(nameOf(level));
        const Rating first = rate("1000000000100000", level);
        CHECK((first.chance() > 0.4 && first.chance() < 0.6));
        CHECK(nothingHangs(first));
        for (const char* code : {"f321000000000000", "g321000000000000"}) {
            CHECK(rate(code, level).chance() < 0.03);
        }
        CHECK(describeChance(rate("cc21543213212132", level).chance()) == "100%");
    }
}

TEST_CASE("a chain that is ready to merge into a level's first goal is likely to") {
    CHECK(rate("8765223400000000", Level::Beginner).chance() > 0.5);
    CHECK(rate("a987345622000000", Level::Casual).chance() > 0.5);
    CHECK(rate("cba9567843220000", Level::Strong).chance() > 0.5);
}

TEST_CASE("a slip that hints would mend is a fault in a person") {
    // Down takes the full top row apart, and right leaves it alone.
    for (const char* code : {"8765321010000000", "9876321010000000", "a987321010000000", "9765320010000000"}) {
        CAPTURE(code);
        const Rating rating = rate(code, Level::Casual);
        CHECK(rating.best() == Right);
        CHECK(isFault(gradeOf(rating, Down)));
        CHECK_FALSE(nothingHangs(rating));
        CHECK(gradeOf(rate(code, Level::Expert), Down) == Grade::Good);
    }
}

TEST_CASE("guided play lets a move through that only the expert does better than") {
    // The hint lifts the top row. Right keeps it, and then `corner --depth 2` makes 1024 more often.
    for (const Level level : {Level::Beginner, Level::Casual}) {
        CHECK_FALSE(deservesWarning(test::boardOf("6876254401110001"), rate("6876254401110001", level), Right));
    }
}

TEST_CASE("no move is a fault that both the level and the expert find as good as the hint") {
    Rng rng(43);
    int found = 0;
    for (int round = 0; round < 600; ++round) {
        const Board board = test::randomBoard(rng, 9);
        const Level level = humanLevels[round % 3];
        // The hint risks one game in 10,000 and the others three: far apart in logits, and nothing to a person.
        Rating expert = anyRatingOf(board, rng);
        const auto hint = expert.best();
        for (const Direction direction : allDirections) {
            if (auto& move = expert.moves[indexOf(direction)]; move && move->chance > 0) {
                move->chance = direction == hint ? 0.9999 : 0.9997;
            }
        }
        const auto chanceOf = [&](Direction direction) {
            return modelOf(level).chanceAfter(slide(board, direction).board, goalOf(level, board));
        };
        const Rating rating = levels::rateAt(level, modelOf(level), board, expert);
        CAPTURE(board);
        for (const Direction direction : allDirections) {
            if (rating.of(direction) && direction != hint && chanceOf(direction) >= chanceOf(*hint)) {
                ++found;
                CHECK(gradeOf(rating, direction) == Grade::Good);
                CHECK_FALSE(deservesWarning(board, rating, direction));
            }
        }
    }
    CHECK(found > 300);
}

TEST_CASE("a slim chance that rounding alone would part from the hint's is no fault") {
    // Every player's chance is 2.51% on any board, and the expert finds right a little worse than down.
    const auto network = std::make_unique<levels::Network>();
    for (auto& output : network->outputs) {
        output.baselines.fill(static_cast<float>(std::log(0.0251 / 0.9749)));
    }
    const Model model = *Model::decode(Model::encode(Level::Strong, *network));
    const Rating expert{.milestone = 14, .moves = {std::nullopt, MoveRating{0.89}, MoveRating{0.9}, std::nullopt}};
    const Rating rating = levels::rateAt(Level::Strong, model, test::boardOf("d100000000000000"), expert);
    CHECK(describeChance(rating.chance()) == "3%");
    CHECK(gradeOf(rating, Right) == Grade::Good);
}

TEST_CASE("a hint does not leave the corner for a gain that is only the casual model's noise") {
    // After down, the held-back beginners make 512 in 44% of their games, and after any other move in 58% or more.
    CHECK(rate("8642341023000001", Level::Beginner).best() != Down);
}

TEST_CASE("a beginner's chances come true for players that fitting did not see" * doctest::test_suite("heavy")) {
    std::vector<levels::ModelledPlayer> players;
    for (const levels::Manner& manner : test::heldBackPlayers(Level::Beginner)) {
        players.emplace_back(manner);
    }
    Rng rng(42);
    constexpr int playouts = 3000;
    for (const char* code : {"8764321010000000", "1283472525311200", "7532420010000000", "2412175336241130"}) {
        CAPTURE(code);
        int made = 0;
        for (int playout = 0; playout < playouts; ++playout) {
            Bitboard slid = engine::pack(test::boardOf(code));
            for (Bitboard board = 0; slid != board && countOf(slid, 9) == 0;) {
                board = withSpawn(slid, rng);
                slid = players[playout % players.size()].move(board, rng);
            }
            made += countOf(slid, 9);
        }
        CHECK(std::abs(modelOf(Level::Beginner).chanceAfter(test::boardOf(code), 9) - (1.0 * made / playouts)) < 0.12);
    }
}

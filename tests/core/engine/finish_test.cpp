#include "coach/grade.hpp"
#include "engine/adviser.hpp"
#include "engine/playing_out.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "support.hpp"
#include "train/luck.hpp"

#include <cmath>

using namespace twenty48;
using enum Direction;
using engine::Effort;

namespace {

Rating rate(std::string_view code, Effort effort = Effort::Normal) {
    return engine::Adviser(engine::shippedWeights(), effort).rate(test::boardOf(code));
}

} // namespace

TEST_CASE("the last merges are rated as playouts found them") {
    // Down made 32768 in each of 800 playouts, and left in 409.
    for (const Effort effort : {Effort::Fast, Effort::Normal}) {
        const Rating rating = rate("367e258d049c01ab", effort);
        CHECK(rating.best() == Down);
        CHECK(rating.chance() > 0.95);
    }
    // Up made it in 55%.
    CHECK(std::abs(rate("bcdea98724562301").of(Up)->chance - 0.55) < 0.12);
    // Left is the textbook's move, and did as well as any.
    CHECK_FALSE(isFault(gradeOf(rate("21108653ba93edc4"), Left)));
}

TEST_CASE("a recovery from a broken formation is rated as playouts found it") {
    CHECK(std::abs(rate("bcdea98724562301").of(Down)->chance - 0.78) < 0.12);
}

TEST_CASE("poor moves before 16384 do as well in playouts as they are rated" * doctest::test_suite("heavy")) {
    const std::vector<std::pair<std::string_view, Direction>> moves{
        {"69cd58ab11250131", Down}, {"21011240ba80cd91", Up},    {"5442b821d910ca02", Right},
        {"69cd35ab24322001", Down}, {"42117540ba84dc91", Right}, {"db01ca2098215400", Right},
        {"12bc11ad22691346", Left}, {"20001301a984dbc5", Up},    {"01bd15ac35691272", Left},
        {"bd9898c612311001", Down}, {"1457228910ad10bc", Left},  {"cd97ba6243211311", Right},
        {"cd94ba8401340103", Down}, {"cb00da1198206642", Right}, {"dc95ba6411142300", Down},
        {"00121433ba85dc96", Up},   {"00220112ba83cd96", Up},    {"1311158925ad25bc", Up},
        {"0157027913ac13bd", Left}, {"00210113ca83bd96", Up}};
    constexpr int playouts = 10;
    engine::Adviser player(engine::shippedWeights(), {.stake = 1e-4, .boards = 8000, .lastMoves = 0});
    Rng rng(1);
    double excess = 0;
    for (const auto& [code, direction] : moves) {
        excess -= rate(code).of(direction)->chance;
        for (int playout = 0; playout < playouts; ++playout) {
            excess +=
                train::outcomeLessLuck(engine::shippedWeights(), player, test::boardOf(code), direction, 14, rng) /
                playouts;
        }
    }
    CHECK(std::abs(excess / static_cast<double>(moves.size())) < 0.04);
}

TEST_CASE("the chance of a finish comes true when it is played out" * doctest::test_suite("heavy")) {
    constexpr int games = 100;
    engine::Adviser adviser(engine::shippedWeights(), Effort::Fast);
    for (const char* code : {"2231238719ab1cde", "21108653ba93edc4"}) {
        CAPTURE(code);
        int made = 0;
        for (Seed seed = 1; seed <= games; ++seed) {
            engine::PlayingOut game(adviser, test::boardOf(code), seed);
            while (!game.think()) {
            }
            made += game.madeGoal() ? 1 : 0;
        }
        // Three standard errors.
        CHECK(std::abs(rate(code).chance() - (1.0 * made / games)) < 0.15);
    }
}

TEST_CASE("the last puzzle before 65536 never talks the expert into a certain end" * doctest::test_suite("heavy")) {
    engine::Adviser adviser(engine::shippedWeights(), Effort::Fast);
    Rng rng(35);
    int choices = 0;
    for (int round = 0; round < 3000; ++round) {
        Board board = test::boardOf("fed0cba900000000");
        for (Exponent& tile : board.cells) {
            tile = tile == 0 ? static_cast<Exponent>(rng.below(9)) : tile;
        }
        const auto isFatal = [](Bitboard slid) { return engine::riskOfEnding(slid) == 1; };
        const engine::Moves moves = engine::legalMoves(engine::pack(board));
        const auto fatal = std::ranges::count_if(std::span(moves.boards).first(moves.count), isFatal);
        if (fatal > 0 && fatal < moves.count) {
            ++choices;
            CAPTURE(board);
            CHECK_FALSE(isFatal(engine::pack(slide(board, adviser.advise(board).best.value()).board)));
        }
    }
    CHECK(choices > 50);
}

// Which reason is told. sentences_test.cpp checks that every one is true.
#include "coach/reason.hpp"
#include "plain_sentences.hpp"
#include "report/words.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <set>

using namespace twenty48;
using enum ReasonKind;

namespace {

Rating ratingFavouring(const Board& board, Direction best) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction direction : allDirections) {
        if (slide(board, direction).moved) {
            rating.moves[indexOf(direction)] = direction == best ? MoveRating{0.9} : MoveRating{0.5};
        }
    }
    return rating;
}

std::string told(std::string_view code, Direction best, Direction direction) {
    const Board board = test::boardOf(code);
    return word(messageOf(reasonsFor(board, ratingFavouring(board, best))[indexOf(direction)]));
}

} // namespace

TEST_CASE("a gap beside a large tile is told where nothing else tells the moves apart") {
    CHECK(told("cba6987403530112", Direction::Left, Direction::Right) == "Leaves a gap beside 512");
}

TEST_CASE("a fault is never praised, and a good move is never blamed but for a risk of losing") {
    Rng rng(49);
    for (int round = 0; round < 1000; ++round) {
        const Board board = test::randomBoard(rng);
        Rating rating = ratingFavouring(board, Direction::Up);
        for (auto& move : rating.moves) {
            move = move ? std::optional(MoveRating{0.9 - (0.02 * rng.below(5))}) : move;
        }
        const auto reasons = reasonsFor(board, rating);
        for (const Direction direction : allDirections) {
            const ReasonKind kind = reasons[indexOf(direction)].kind;
            if (rating.of(direction) && kind != EndsGame && kind != RisksGame) {
                const bool isBlame = kind >= RisksGameSoon && kind <= PlaysOutWorse;
                CHECK(isBlame == (rating.chance() - rating.of(direction)->chance > 0.03));
            }
        }
    }
}

TEST_CASE("reasons read as sentences") {
    using enum Direction;
    CHECK(told("9765320010000000", Right, Down) == "Pulls 512 out of its corner");
    CHECK(told("9765320010000000", Right, Up) == "Nothing moves this way");
    CHECK(told("aa21000000000000", Left, Left) == "Makes 2048");
    CHECK(told("9876456776540123", Down, Left) == "Any new tile ends the game");
    CHECK(told("9876543265000040", Left, Up) == "18% risk of forcing 512 from its corner");
    CHECK(word(messageOf({.kind = LeavesLessRoom, .number = 1})) == "Leaves only 1 empty cell");
    CHECK(word(messageOf({.kind = LeavesRoom, .number = 2})) == "Leaves 2 empty cells");
    for (int kind = 0; kind <= static_cast<int>(LeavesRoom); ++kind) {
        const bool namesTwo =
            std::set{PartsLargeTiles, LeavesApart, Joins, LeavesWedge}.contains(static_cast<ReasonKind>(kind));
        const Reason longest{.kind = static_cast<ReasonKind>(kind),
                             .tile = 131072,
                             .number = namesTwo ? 32768U : 100U,
                             .otherTile = 65536};
        CHECK(word(messageOf(longest)).size() <= 44);
    }
}

TEST_CASE("a tile that slides to another corner is not said to keep its own") {
    using enum Direction;
    CHECK(told("7233014204200110", Left, Down) == "Moves 128 to another corner");
    const Board board = test::boardOf("7233014204200110");
    Rating even = ratingFavouring(board, Left);
    even.moves[indexOf(Down)] = MoveRating{0.899};
    CHECK(reasonsFor(board, even)[indexOf(Down)].kind != KeepsCorner);
    CHECK(std::ranges::count(reasonsToPlay(board, Down), KeepsCorner, &Reason::kind) == 0);
}

TEST_CASE("a move is not blamed for a risk that the best move runs too") {
    using enum Direction;
    const plain::Grid grid = plain::gridOf(test::boardOf("2122396245351352"));
    const auto riskAfter = [&](Direction direction) {
        return plain::riskAfterSlide(plain::moveOf(grid, direction).after,
                                     [](const auto& next) { return plain::losesWithin(next, 0); });
    };
    int shared = 0;
    for (const Direction best : {Up, Right, Down}) {
        const bool isShared = riskAfter(best) >= riskAfter(Left);
        shared += isShared ? 1 : 0;
        CHECK(told("2122396245351352", best, Left).ends_with("the game") == !isShared);
    }
    CHECK(riskAfter(Left) > 0);
    CHECK(shared > 0);
    // Right forces 512 out after 20% of the new tiles, and left after 18%.
    CHECK_FALSE(told("9876543260540000", Left, Right).ends_with("its corner"));
}

TEST_CASE("a reason names its tiles, and a risk the new tile that it fears") {
    using enum Direction;
    const Board board = test::boardOf("6540004000001000");
    const Reason pulled = reasonsFor(board, ratingFavouring(board, Up))[indexOf(Down)];
    CHECK(pulled == Reason{.kind = LeavesCorner, .tile = 64, .cellsBefore = 1 << 0, .cellsAfter = 1 << 8});
    CHECK_FALSE(fearedSpawn(board, Down, pulled).has_value());

    // Up leaves the third row one tile short of full, and a full row would allow only down.
    const Board risky = test::boardOf("9876543265000040");
    const Reason forced = reasonsFor(risky, ratingFavouring(risky, Left))[indexOf(Up)];
    CHECK(fearedSpawn(risky, Up, forced) == Spawn{.cell = 11, .exponent = 1});
}

TEST_CASE("moves that are as good as each other are told apart, while their merits last") {
    const Board board = test::boardOf("4210021010000000");
    Rating rating = ratingFavouring(board, Direction::Left);
    rating.moves.fill(MoveRating{0.9});
    std::set<std::string> texts;
    for (const Reason& reason : reasonsFor(board, rating)) {
        texts.insert(word(messageOf(reason)));
    }
    // Two of these have nothing true to tell them apart but faults, which would disagree with their grades.
    CHECK(texts.size() == 3);
}

TEST_CASE("a hint's reasons are true of the board, and tell of any risk to the game") {
    Rng rng(50);
    for (int round = 0; round < 1000; ++round) {
        const Board board = test::randomBoard(rng);
        const Direction direction = allDirections[rng.below(4)];
        const plain::Move move = plain::moveOf(plain::gridOf(board), direction);
        const auto reasons = reasonsToPlay(board, direction);
        INFO(boardCode(board), " ", nameOf(direction).data());
        CHECK((reasons.size() == 1 || (reasons.size() == 2 && reasons[0].kind != reasons[1].kind)));
        CHECK(std::ranges::all_of(reasons, [&](const Reason& reason) {
            return plain::isTrue(plain::Sentence(messageOf(reason)), move, move);
        }));
        const bool tellsRisk = reasons.back().kind == RisksGame || reasons.back().kind == EndsGame;
        const auto isOver = [](const plain::Grid& grid) { return plain::losesWithin(grid, 0); };
        CHECK(tellsRisk == (move.moves && plain::riskAfterSlide(move.after, isOver) > 0));
    }
    CHECK(reasonsToPlay(test::boardOf("9876650006001000"), Direction::Left) ==
          std::vector<Reason>{{LinesUpPair, 64, 0, (1 << 4) + (1 << 9), (1 << 4) + (1 << 8)},
                              {KeepsCorner, 512, 0, 1, 1}});
}

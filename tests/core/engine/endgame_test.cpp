#include "engine/expert/endgame.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/adviser.hpp"
#include "engine/expert/search.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;
using twenty48::practice::turned;

namespace {

std::optional<Puzzle> puzzleOf(std::string_view code) {
    return findPuzzle(pack(boardOf(code)));
}

Reluctances reluctancesOn(const Board& board) {
    const auto puzzle = findPuzzle(pack(board));
    return puzzle ? judgeEndgame(*puzzle, shippedWeights().endgames()) : Reluctances{};
}

} // namespace

TEST_CASE("a puzzle is found at any scale, and only where distinct walls stand in formation") {
    const auto puzzle = puzzleOf("edb2a98375321100");
    REQUIRE(puzzle.has_value());
    CHECK(formations[puzzle->formation].name == "three-and-three-256");
    CHECK(puzzle->freeSum == 188);
    CHECK(unpack(puzzle->board) == boardOf("fed2cb8375321100"));
    CHECK(formations[puzzleOf("edcb469a23510010").value().formation].name == "four-and-two-512");
    CHECK(formations[puzzleOf("hgf2dc9375321100").value().formation].name == "three-and-three-512");
    for (const char* code : {"edc2ba9395321100", "eec2ba9375321100", "0000000000000011", "edc13ba912352110",
                             "edc2b77365321100", "edc2b88365321100", "edcba37265321100", "edc23ba765321100"}) {
        CAPTURE(code);
        CHECK_FALSE(puzzleOf(code).has_value());
    }
}

TEST_CASE("five walls wait for a 256, whatever their sizes") {
    for (const char* code : {"edc2ba7365321100", "cba2987365321100", "hge2c97365321100"}) {
        CAPTURE(code);
        const auto puzzle = puzzleOf(code);
        REQUIRE(puzzle.has_value());
        CHECK(formations[puzzle->formation].name == "three-and-two-256");
        CHECK(puzzle->freeSum == 252);
        CHECK(unpack(puzzle->board) == boardOf("fed2cb7365321100"));
    }
}

TEST_CASE("the last puzzle before 65536 has walls that its 1024s cannot merge with") {
    const auto puzzle = puzzleOf("fed1cba298752110");
    REQUIRE(puzzle.has_value());
    CHECK(formations[puzzle->formation].name == "three-and-three-1024");
    CHECK(puzzle->freeSum == 2 + 4 + 512 + 256 + 128 + 32 + 4 + 2 + 2);
    CHECK(countOf(puzzle->board, 11) == 0);
}

TEST_CASE("the last puzzle before 65536 is the usual one until its free tiles sum to 448") {
    const Bitboard before = pack(boardOf("fed8cba754321000"));
    const Bitboard from = pack(boardOf("fed8cba754321100"));
    CHECK(findPuzzle(before).value().freeSum == 446);
    CHECK(formations[findPuzzle(before).value().formation].name == "three-and-three-512");
    CHECK(formations[findPuzzle(from).value().formation].name == "three-and-three-1024");
    CHECK(formations[findPuzzle(from, 9).value().formation].name == "three-and-three-512");
    CHECK_FALSE(findPuzzle(pack(boardOf("fed1cba298752110")), 9).has_value());
    CHECK(formations[puzzleOf("fedcba2187321000").value().formation].name == "four-and-two-512");
}

TEST_CASE("no board of the middle game needs an endgame of the late one") {
    const Endgames endgames = shippedWeights().endgames(Stage::Middle);
    for (std::size_t index = 0; index < formations.size(); ++index) {
        Board leastWalls;
        for (int wall = 0; wall < formations[index].wallCount(); ++wall) {
            leastWalls.cells[wall] = static_cast<Exponent>(smallestTarget + wall);
        }
        CHECK(endgames[index].empty() == (stageOf(leastWalls) == Stage::Late));
    }
}

TEST_CASE("the endgame prefers the same move in all eight symmetries") {
    for (const char* code : {"edc2ba9375321100", "edcb469a23510010", "edc10ba913500210", "edcb1a9323510010",
                             "edc2ba7365321100", "fed1cba298752110"}) {
        const auto afterMove = [&](int symmetry) {
            const Board board = turned(boardOf(code), symmetry);
            const Reluctances reluctances = reluctancesOn(board);
            REQUIRE(std::ranges::count(reluctances, 0.0F) == 1);
            const Slide slid = slide(board, allDirections[std::ranges::find(reluctances, 0.0F) - reluctances.begin()]);
            CHECK(slid.moved);
            return slid.board;
        };
        for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
            CHECK(afterMove(symmetry) == turned(afterMove(0), symmetry));
        }
    }
}

TEST_CASE("the endgame places the twin's merge only where another puzzle follows") {
    CHECK(std::ranges::count(reluctancesOn(boardOf("edc2ba8821301000")), 0.0F) == 1);
    CHECK(reluctancesOn(boardOf("edc2b98821301000")) == Reluctances{});
    CHECK(reluctancesOn(boardOf("edcb889a12210310")) == Reluctances{});
}

TEST_CASE("the last endgame never talks the expert into a certain end" * doctest::test_suite("heavy")) {
    ExpertSearch search(shippedWeights(), Effort::Fast);
    Rng rng(35);
    int choices = 0;
    for (int round = 0; round < 3000; ++round) {
        Board board = boardOf("fed0cba900000000");
        for (Exponent& tile : board.cells) {
            tile = tile == 0 ? static_cast<Exponent>(rng.below(9)) : tile;
        }
        const auto isFatal = [](Bitboard slid) { return riskOfEnding(slid) == 1; };
        const Moves moves = legalMoves(pack(board));
        const auto fatal = std::ranges::count_if(std::span(moves.boards).first(moves.count), isFatal);
        if (fatal > 0 && fatal < moves.count) {
            ++choices;
            search.advise(board);
            CAPTURE(board);
            CHECK_FALSE(isFatal(pack(slide(board, hintOf(search).value()).board)));
        }
    }
    CHECK(choices > 50);
}

TEST_CASE("the expert builds its fourth wall in the second row, and not at the end of the first" *
          doctest::test_suite("heavy")) {
    ExpertSearch search(shippedWeights(), Effort::Fast);
    int fullRows = 0;
    for (Seed seed = 0; seed < 5; ++seed) {
        Rng rng(seed);
        Board board = boardOf("edc1210000000000");
        while (canMove(board) && std::ranges::count(board.cells, 9) == 0) {
            board = slide(board, *search.advise(board).best).board;
            spawnTile(board, rng);
        }
        REQUIRE(canMove(board));
        fullRows += board.at(3, 0) == 9 ? 1 : 0;
    }
    CHECK(fullRows == 0);
}

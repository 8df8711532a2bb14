#include "rules/slide.hpp"

#include "support.hpp"

#include <fstream>
#include <vector>

using namespace twenty48;
using namespace twenty48::test;

namespace {

Board turnedClockwise(const Board& board) {
    Board turned;
    for (int cell = 0; cell < cellCount; ++cell) {
        turned.cells[cell] = board.at(cell / 4, 3 - (cell % 4));
    }
    return turned;
}

Board mirrored(const Board& board) {
    Board mirror;
    for (int cell = 0; cell < cellCount; ++cell) {
        mirror.cells[cell] = board.at(3 - (cell % 4), cell / 4);
    }
    return mirror;
}

// The rules as a player would state them: close the gaps, then join equal neighbours from the left.
std::pair<Board, std::uint32_t> plainSlideLeft(const Board& board) {
    Board slid;
    std::uint32_t points = 0;
    for (int row = 0; row < 4; ++row) {
        std::vector<Exponent> tiles(board.cells.begin() + (4 * row), board.cells.begin() + (4 * row) + 4);
        std::erase(tiles, 0);
        for (int column = 0; column + 1 < std::ssize(tiles); ++column) {
            if (tiles[column] == tiles[column + 1]) {
                points += 1U << ++tiles[column];
                tiles.erase(tiles.begin() + column + 1);
            }
        }
        std::ranges::copy(tiles, slid.cells.begin() + (4 * row));
    }
    return {slid, points};
}

} // namespace

TEST_CASE("equal tiles merge once, from the side moved towards") {
    const Slide pairs = slide(boardOf("1122000000000000"), Direction::Left);
    CHECK(pairs.board == boardOf("2300000000000000"));
    CHECK(pairs.points == 12);
    CHECK(slide(boardOf("1110000000000000"), Direction::Left).board == boardOf("2100000000000000"));
    CHECK(slide(boardOf("1110000000000000"), Direction::Right).board == boardOf("0012000000000000"));
    CHECK(slide(boardOf("1000100020000000"), Direction::Up).board == boardOf("2000200000000000"));
    CHECK(slide(boardOf("1000000010001000"), Direction::Down).board == boardOf("0000000010002000"));
}

TEST_CASE("tiles go up to 131072") {
    const Slide result = slide(boardOf("gg00000000000000"), Direction::Left);
    CHECK(result.board == boardOf("h000000000000000"));
    CHECK(result.points == 131072);
}

TEST_CASE("a full board is alive only with an adjacent pair") {
    CHECK_FALSE(canMove(boardOf("1212212112122121")));
    CHECK(canMove(boardOf("1212212112122133")));
    CHECK(canMove(boardOf("1212212112132123")));
}

TEST_CASE("a slide to the left, and being stuck, are as the plain rules have them") {
    Rng rng(7);
    int stuck = 0;
    for (int round = 0; round < 3000; ++round) {
        Board board = randomBoard(rng, 16);
        bool anyMoves = false;
        for (int turn = 0; turn < 4; ++turn, board = turnedClockwise(board)) {
            const auto [expected, points] = plainSlideLeft(board);
            const Slide actual = slide(board, Direction::Left);
            CHECK(actual.board == expected);
            CHECK(actual.points == points);
            CHECK(actual.moved == (expected != board));
            anyMoves = anyMoves || expected != board;
        }
        CHECK(canMove(board) == anyMoves);
        stuck += anyMoves ? 0 : 1;
    }
    CHECK(stuck > 0);
}

TEST_CASE("a slide keeps the tile sum, and says where each tile went") {
    Rng rng(1);
    for (int round = 0; round < 3000; ++round) {
        const Board board = randomBoard(rng, 16);
        const Slide result = slide(board, allDirections[rng.below(4)]);
        CHECK(result.board.tileSum() == board.tileSum());

        std::array<std::uint32_t, cellCount> arrived{};
        std::array<int, cellCount> arrivals{};
        for (int cell = 0; cell < cellCount; ++cell) {
            arrived[result.destination[cell]] += tileValue(board.cells[cell]);
            arrivals[result.destination[cell]] += board.cells[cell] == 0 ? 0 : 1;
        }
        std::uint32_t points = 0;
        for (int cell = 0; cell < cellCount; ++cell) {
            CHECK(arrived[cell] == tileValue(result.board.cells[cell]));
            CHECK(result.mergedAt(cell) == (arrivals[cell] == 2));
            points += result.mergedAt(cell) ? arrived[cell] : 0;
        }
        CHECK(result.points == points);
    }
}

TEST_CASE("sliding commutes with the eight symmetries") {
    Rng rng(2);
    for (int round = 0; round < 1000; ++round) {
        Board board = randomBoard(rng, 16);
        int direction = rng.below(4);
        Slide expected = slide(board, allDirections[direction]);
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            const bool mirror = symmetry == 3;
            const auto transform = mirror ? mirrored : turnedClockwise;
            board = transform(board);
            expected.board = transform(expected.board);
            direction = (mirror ? 4 - direction : direction + 1) % 4;
            const Slide actual = slide(board, allDirections[direction]);
            CHECK(actual.board == expected.board);
            CHECK(actual.points == expected.points);
        }
    }
}

TEST_CASE("slides match the original game's" *
          doctest::skip(!std::ifstream(TWENTY48_SOURCE_DIR "/../shared/data/slides.tsv"))) {
    std::ifstream table(TWENTY48_SOURCE_DIR "/../shared/data/slides.tsv");
    std::string before;
    std::getline(table, before);
    std::string direction;
    std::string after;
    std::uint32_t points = 0;
    bool stuck = false;
    int rows = 0;
    for (; table >> before >> direction >> after >> points >> stuck; ++rows) {
        const Slide result = slide(boardOf(before), parseDirection(direction).value());
        CHECK(result.board == boardOf(after));
        CHECK(result.points == points);
        CHECK(canMove(boardOf(before)) != stuck);
    }
    CHECK(rows == 1792);
}

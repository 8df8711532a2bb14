#include "formats/read.hpp"
#include "play/game.hpp"
#include "record/codec.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using test::boardOf;

namespace {

std::string littleEndian(std::uint64_t number, int size) {
    std::string bytes;
    for (int byte = 0; byte < size; ++byte) {
        bytes += static_cast<char>(number >> (8 * byte));
    }
    return bytes;
}

// `move` is 0 to 3 for left, right, up and down.
std::string row(std::uint64_t board, int move, int cell, bool isFour = false) {
    return littleEndian(board, 8) + static_cast<char>((move << 5) | (cell << 1) | (isFour ? 1 : 0)) +
           std::string(16, '\0');
}

std::string lastRow(std::uint64_t board) {
    return littleEndian(board, 8) + '\x58' + littleEndian(666666666, 4) + littleEndian(233333333, 4) +
           littleEndian(314159265, 4) + littleEndian(987654321, 4);
}

void checkRefused(const std::string& bytes, const char* part) {
    const auto input = readInput(bytes);
    REQUIRE_FALSE(static_cast<bool>(input));
    CHECK(doctest::String(word(input.error()).c_str()) == doctest::Contains(part));
}

} // namespace

TEST_CASE("EndgameTablebase's .rpl is read, whether or not its last row has a board") {
    const std::string moves = row(0x1100000000000000, 0, 15, true) + row(0x2000000000000002, 2, 5);
    for (const std::uint64_t last : {std::uint64_t{0}, std::uint64_t{0x2002010000000000}}) {
        const auto replay = readReplay(moves + lastRow(last));
        REQUIRE(static_cast<bool>(replay));
        CHECK(replay->lastBoard() == boardOf("2002010000000000"));
        CHECK(replay->score() == 4);
        CHECK_FALSE(replay->practice);
    }
    checkRefused(moves, "move 3 of the replay: it is cut short");
    checkRefused(moves + lastRow(0x2002010000000001), "its moves do not lead to");
    checkRefused(row(0x1100000000000000, 2, 15) + lastRow(0), "up does not change");
}

TEST_CASE("the walls of a .rpl never merge") {
    const auto replay = readReplay(row(0xfff0fff001100000, 0, 15) + row(0xfff0fff020000001, 2, 15) + lastRow(0));
    REQUIRE(static_cast<bool>(replay));
    CHECK(replay->lastBoard() == boardOf("edc1ba9020000001"));
    CHECK(replay->practice);
}

TEST_CASE("a file that is not read is refused for its true cause, and none of its bytes are shown") {
    std::string vrs;
    for (const std::uint64_t score : {0, 4, 12}) {
        vrs += littleEndian(0x1100000000000021, 8) + littleEndian(score, 4) + '\x21';
    }
    checkRefused(vrs, "binary .vrs file of EndgameTablebase");
    checkRefused(std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "this is a binary file");
    checkRefused("2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n" + std::string(40'000, '\n'), "limit of 32 KB for a board");
}

TEST_CASE("invisible characters in a link are passed over") {
    Game game(5);
    for (int move = 0; move < 40; ++move) {
        game.move(allDirections[move % 4]);
    }
    for (const char* const invisible : {"\u200b", "\u00ad", "\u2060", "%E2%80%8B"}) {
        std::string link = "https://example.org/#replay=" + encodeRecord(game.record());
        for (std::size_t at = link.size() - 3; at > 9; at -= 9) {
            link.insert(at, invisible);
        }
        const auto replay = readReplay(link);
        REQUIRE(static_cast<bool>(replay));
        CHECK(replay->lastBoard() == game.board());
    }
}

#include "formats/read.hpp"
#include "formats/verify.hpp"
#include "play/game.hpp"
#include "record/codec.hpp"
#include "report/words.hpp"
#include "support.hpp"

#include <fstream>
#include <iterator>

using namespace twenty48;

namespace {

Game gameWithUndos(Seed seed) {
    Game game(seed);
    Rng choices(seed + 1);
    while (!game.isOver()) {
        if (choices.below(10) == 0) {
            game.undo();
        }
        game.move(allDirections[choices.below(4)]);
    }
    return game;
}

// As other sites hold it, without a seed.
Replay foreignGame(Seed seed) {
    Game game(seed);
    Rng choices(seed + 1);
    Replay replay;
    replay.start = game.board();
    while (!game.isOver()) {
        const Direction direction = allDirections[choices.below(4)];
        if (const auto turn = game.move(direction)) {
            replay.steps.push_back({direction, turn->spawn, game.board(), game.score()});
        }
    }
    return replay;
}

std::vector<Step> recordsOf(const Replay& replay) {
    std::vector<Step> records;
    for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
        if (replay.start.cells[cell] != 0) {
            records.push_back({.direction = Direction::Left, .spawn = {cell, replay.start.cells[cell]}, .board = {}});
        }
    }
    records.insert(records.end(), replay.steps.begin(), replay.steps.end());
    return records;
}

std::u32string verseOf(const Replay& replay) {
    std::u32string alphabet = U"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (char32_t character = 0xc0; character <= 0xff; ++character) {
        alphabet += character;
    }
    alphabet += U"¤¾";
    std::u32string text = U"4x4-1_";
    Rng times(1);
    for (const Step& step : recordsOf(replay)) {
        const int move = std::array{0, 3, 1, 2}[indexOf(step.direction)];
        const int record = move | ((step.spawn.exponent - 1) << 2) | ((step.spawn.cell % 4) << 4) |
                           ((step.spawn.cell / 4) << 7) | (times.below(2048) << 10);
        text += {alphabet[record >> 14], alphabet[(record >> 7) & 127], alphabet[record & 127]};
    }
    return text;
}

std::u32string olderOf(const Replay& replay) {
    const std::u32string_view from95 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    std::u32string text;
    for (const Step& step : recordsOf(replay)) {
        const int code = (static_cast<int>(step.direction) << 5) | ((step.spawn.exponent - 1) << 4) |
                         ((step.spawn.cell % 4) << 2) | (step.spawn.cell / 4);
        text += code < 95 ? static_cast<char32_t>(code + 32) : from95[code - 95];
    }
    return text;
}

std::string utf8(const std::u32string& text) {
    std::string bytes;
    for (const char32_t character : text) {
        const auto last = static_cast<char>(0x80 | (character & 63));
        if (character < 0x80) {
            bytes += static_cast<char>(character);
        } else if (character < 0x800) {
            bytes += {static_cast<char>(0xc0 | (character >> 6)), last};
        } else {
            bytes +=
                {static_cast<char>(0xe0 | (character >> 12)), static_cast<char>(0x80 | ((character >> 6) & 63)), last};
        }
    }
    return bytes;
}

void checkEveryEncoding(const std::u32string& text, const Replay& expected) {
    std::string latin1;
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char32_t character : text) {
        latin1 += static_cast<char>(character == U'ƒ' ? 0x83 : character);
        little += {static_cast<char>(character), static_cast<char>(character >> 8)};
        big += {static_cast<char>(character >> 8), static_cast<char>(character)};
    }
    for (const std::string& bytes : {utf8(text), "\xef\xbb\xbf" + utf8(text), latin1, little, big}) {
        const auto replay = readReplay(bytes);
        CAPTURE(utf8(text));
        REQUIRE_MESSAGE(static_cast<bool>(replay), word(replay.error()));
        CHECK(*replay == expected);
    }
}

void checkRefused(const std::string& bytes, const char* part) {
    CAPTURE(bytes);
    const auto replay = readReplay(bytes);
    REQUIRE_FALSE(static_cast<bool>(replay));
    CHECK(doctest::String(word(replay.error()).c_str()) == doctest::Contains(part));
}

} // namespace

TEST_CASE("a record gives the line that stands, alone or in a link") {
    const Game game = gameWithUndos(3);
    const std::string record = encodeRecord(game.record());
    for (const std::string& text : {record, "My best\r\nhttps://example.org/?theme=dark#replay=" + record + "\r\n"}) {
        const auto replay = readReplay(text);
        REQUIRE(static_cast<bool>(replay));
        CHECK(replay->steps.size() == game.moves());
        CHECK(replay->lastBoard() == game.board());
        CHECK(replay->score() == game.score());
        CHECK(replay->seed == 3U);
        CHECK(replay->undos == game.undos());
        CHECK(replay->assisted);
        CHECK(readBoard(text)->board == game.board());
    }
    checkRefused(record.substr(0, 40), "truncated");
    checkRefused("https://example.org/#replay=", "no record");
    checkRefused("1000000000000001", "one board");
}

TEST_CASE("a 2048verse replay reads the same in every encoding and wrapping") {
    for (Seed seed = 0; seed < 6; ++seed) {
        const Replay game = foreignGame(seed);
        const std::u32string text = verseOf(game);
        checkEveryEncoding(text, game);
        checkEveryEncoding(U"My game é\r\n\r\n\"" + text + U"\",,\r\n", game);
        checkEveryEncoding(U"4x4-a_b" + text.substr(5, 50) + U"\n" + text.substr(55), game);
    }
}

TEST_CASE("a damaged 2048verse replay is refused at its move") {
    const std::u32string text = verseOf(foreignGame(1));
    const std::size_t move10 = 6 + (3 * 11);
    checkRefused(utf8(text.substr(0, move10 + 2)), "move 10 of the replay: it is cut short");
    checkRefused(utf8(text.substr(0, move10) + U"!" + text.substr(move10)), "move 10 of the replay: '!'");
    checkRefused(utf8(text.substr(0, move10) + U"\ufffd"), "open the file itself");
    checkRefused(utf8(text + U"\n" + text), "line 2: a second replay");
    checkRefused("2x4-1_000001", "2x4");
    checkRefused("4x4-1_000", "two starting tiles");
    checkRefused("4x4-1_000000", "starting tile 2 of the replay: it is in the same cell");
    checkRefused("4x4-1_00000g010", "move 1 of the replay: up does not change the board");
    checkRefused("4x4-1_00000g031", "move 1 of the replay: the new tile lands on another, in row 4, column 1");
    checkRefused("4x4-1_00000g041", "outside the board");
    checkRefused("4x4-1_00000g009", "neither a 2 nor a 4");
}

TEST_CASE("an older replay reads the same after any prefix") {
    for (Seed seed = 0; seed < 6; ++seed) {
        const Replay game = foreignGame(seed);
        for (const std::u32string prefix : {U"", U"replay", U"replay_", U"replay:", U"replay_4x4"}) {
            checkEveryEncoding(prefix + olderOf(game), game);
            checkEveryEncoding(U"replay of Friday\r\n\r\n" + prefix + olderOf(game) + U"\r\n", game);
        }
    }
}

TEST_CASE("a replay is read inside a fence or a quotation, with remarks round it") {
    const Replay game = foreignGame(4);
    for (const std::u32string& text : {verseOf(game), U"replay_" + olderOf(game)}) {
        for (const std::u32string& posted :
             {U"```\n" + text + U"\n```", U"My run:\n```text\n" + text + U"```\nWhere did I go wrong?",
              U"```" + text + U"```", U"here it is: `" + text + U"` any tips?", U"\"" + text + U"\"\n",
              U"> " + text.substr(0, 70) + U"\n> " + text.substr(70) + U"\n"}) {
            checkEveryEncoding(posted, game);
        }
    }
    checkEveryEncoding(U"```\n" + olderOf(game) + U"\n```\ngg", game);
    // Down with a 2 at the top left, which is what a backtick means, would be legal here.
    CHECK(readReplay("```\nreplay_ !\n```")->steps.empty());
}

TEST_CASE("a replay beside another game or another board is refused") {
    const std::string older = "replay_" + utf8(olderOf(foreignGame(4)));
    checkRefused(older + "\n" + older, "line 2: a second replay");
    checkRefused("2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n" + older, "rows of a board other than its last");
    CHECK(readBoard("2 0 0 4\n0 0 0 2\n0 0 0 0\n0 0 0 0\nreplay_ !O ")->form == Form::Replay);
    CHECK(word(verify("t48v1-42-0-n-6-Fr02-03c1c955\n4x4-1_00000g").error()).starts_with("this holds more than one"));
}

TEST_CASE("in an older replay a space is a record, first or last") {
    // A 2 at the top left and one below it, right with a 2 at the bottom right, up with a 2 at the top left.
    const auto replay = readReplay("replay_ !O \n");
    REQUIRE(static_cast<bool>(replay));
    CHECK(replay->start == test::boardOf("1000100000000000"));
    CHECK(replay->lastBoard() == test::boardOf("1002000100000000"));
    CHECK(replay->score() == 4);
}

TEST_CASE("a damaged older replay is refused, and ordinary text is not taken for one") {
    const std::u32string text = olderOf(foreignGame(2));
    checkRefused(utf8(text.substr(0, 41) + U"€" + text.substr(41)), "move 40 of the replay: '€'");
    checkRefused("replay_ ! !", "move 1 of the replay: the new tile lands on another");
    checkRefused("replay_3x3" + utf8(text), "3x3");
    for (const char* const words :
         {"nofile.txt", "ab", ",,,,,,,,,,,,,,,,,,,", "not a replay at all", "Dear portal, here is my score."}) {
        checkRefused(words, "is not a record or a replay");
    }
}

TEST_CASE("real 2048verse files are read, where they are at hand") {
    const auto load = [](const std::string& name) {
        std::ifstream file(TWENTY48_SOURCE_DIR "/../shared/data/" + name, std::ios::binary);
        return std::string(std::istreambuf_iterator<char>(file), {});
    };
    if (const std::string bytes = load("verse-4x4.vrs"); !bytes.empty()) {
        const auto replay = readReplay(bytes);
        REQUIRE(static_cast<bool>(replay));
        CHECK(replay->steps.size() == 388);
        CHECK(replay->score() == 5604);
        CHECK(replay->lastBoard() == test::boardOf("2100410264319765"));
        checkRefused(load("verse-2x4.vrs"), "2x4");
    }
}

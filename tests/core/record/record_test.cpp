#include "play/game.hpp"
#include "record/codec.hpp"
#include "record/format.hpp"
#include "record/outcome.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;

namespace {

Game randomGame(Seed seed, const std::optional<Board>& start = std::nullopt, int tries = 600) {
    Game game(seed, start);
    Rng choices(~seed);
    for (int attempt = 0; attempt < tries && !game.isOver(); ++attempt) {
        if (choices.below(10) == 0) {
            game.undo();
        } else {
            game.move(allDirections[choices.below(4)]);
        }
    }
    return game;
}

std::string errorFor(std::string_view text) {
    const auto record = decodeRecord(text);
    REQUIRE_FALSE(static_cast<bool>(record));
    return word(record.error());
}

std::string practiceRecord(std::string_view board, std::vector<Action> actions) {
    return encodeRecord({.seed = 1, .practiceStart = test::boardOf(board), .actions = std::move(actions)});
}

std::string found(const std::string& text) {
    const auto record = findRecord(text);
    return record ? *record : word(record.error());
}

} // namespace

TEST_CASE("a record replays to what the game showed, undos and the largest tiles included") {
    Rng boards(5);
    for (Seed seed = 0; seed < 300; ++seed) {
        std::optional<Board> start = test::randomBoard(boards, largestExponent);
        if (seed % 3 == 0 || !checkTileSum(*start)) {
            start.reset();
        }
        Game game = randomGame(seed * 14316557, start);
        if (seed % 2 == 0) {
            game.noteHint();
        }
        if (seed % 5 == 0) {
            game.noteAutoplay();
        }
        const auto checked = checkRecord(encodeRecord(game.record()));
        REQUIRE(static_cast<bool>(checked));
        CHECK(checked->record == game.record());
        CHECK(checked->outcome.board == game.board());
        CHECK(checked->outcome.score == game.score());
        CHECK(checked->outcome.moves == game.moves());
        CHECK(checked->outcome.undos == game.undos());
    }
}

TEST_CASE("the replay allows exactly the actions that the game does") {
    for (Seed seed = 0; seed < 200; ++seed) {
        const Game game = randomGame(seed, std::nullopt, static_cast<int>(seed * 2));
        for (const Action action : {Action::Up, Action::Right, Action::Down, Action::Left, Action::Undo}) {
            Game next = game;
            const bool allowed = action == Action::Undo ? next.undo() : next.move(Direction(action)).has_value();
            Record record = game.record();
            record.actions.push_back(action);
            CHECK(static_cast<bool>(outcomeOf(record)) == allowed);
        }
    }
}

TEST_CASE("the manual's worked example is written and read as it says") {
    using enum Action;
    const Record record{.seed = 42, .practiceStart = {}, .actions = {Left, Right, Undo, Down, Right, Down}};
    CHECK(encodeRecord(record) == "t48v1-42-0-n-6-Fr02-03c1c955");
    const auto checked = checkRecord("t48v1-42-0-n-6-Fr02-03c1c955");
    REQUIRE(static_cast<bool>(checked));
    CHECK(checked->record == record);
    CHECK(checked->outcome.board == test::boardOf("0000000000131011"));
    CHECK(checked->outcome.score == 8);
    // The check value that every definition of CRC-32 gives.
    CHECK(record_format::checksumOf("123456789") == "cbf43926");
}

TEST_CASE("a record cut anywhere is called truncated") {
    const std::string text = encodeRecord(randomGame(7).record());
    for (std::size_t length = 4; length < text.size(); ++length) {
        CHECK(errorFor(text.substr(0, length)).starts_with("the record is truncated"));
    }
    CHECK(errorFor("t48v1-7-0-n-12-0000") ==
          "the record is truncated: it ends before move 11, with 10 of its 12 actions");
}

TEST_CASE("a change to any character is noticed") {
    const std::string text = encodeRecord(randomGame(8, test::boardOf("1200030000b00000")).record());
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (const char other : std::string_view("01aAz-!\xff")) {
            std::string changed = text;
            changed[at] = other;
            CHECK(static_cast<bool>(decodeRecord(changed)) == (changed == text));
        }
        CHECK_FALSE(static_cast<bool>(decodeRecord(std::string(text).erase(at, 1))));
    }
    CHECK(errorFor(text + "0") == "the record was altered: its checksum does not match");
}

TEST_CASE("an error names the cause and the move") {
    using enum Action;
    CHECK(errorFor("t48v2-whatever") ==
          "the record is of a newer version (2) than this twenty48 reads (1): update twenty48");
    CHECK(errorFor("t48v1-7-0-n-12-00!000-00000000") == "the record was altered: it cannot be read from move 6 on");
    CHECK(errorFor(practiceRecord("1000000000000000", {Down, Undo, Left})) ==
          "the record breaks the rules: move 1 (left) does not change the board");
    CHECK(errorFor(practiceRecord("1000000000000000", {Down, Undo, Undo})) ==
          "the record breaks the rules: an undo before move 1 does not follow a move");
    CHECK(errorFor(practiceRecord("034567893456789a", {Left, Undo})) ==
          "the record breaks the rules: an undo follows move 1, which ended the game");
    CHECK(errorFor(practiceRecord("034567893456789a", {Left, Up})) ==
          "the record breaks the rules: move 2 (up) comes after the end of the game");

    std::string moved = practiceRecord("1000000000000000", {Down});
    moved.replace(moved.find("-02-"), 4, "-03-");
    CHECK(errorFor(moved) ==
          "the record was altered: its checksum does not match, and move 1 (left) does not change the board");
}

TEST_CASE("a record is found in what people save") {
    const std::string text = encodeRecord(randomGame(9).record());
    CHECK(found("\r\n My game\r\n" + text + "\r\n\r\nRegards") == text);
    CHECK(found("https://example.com/2048/?theme=dark#replay=" + text + ".") == text);
    CHECK(found(R"({"record":")" + text + R"(","score":4})") == text);
    CHECK(found(text.substr(0, 30) + "\r\n" + text.substr(30)) == text);
    CHECK(found("> “" + text.substr(0, 30) + "\n> " + text.substr(30) + "”") == text);
    CHECK(found(text + "\n" + text) == text);
    CHECK(found(text + "\n" + encodeRecord({})) == "this holds more than one record: give them one at a time");
    CHECK(found("4x4-1_00t48v1-").empty());
}

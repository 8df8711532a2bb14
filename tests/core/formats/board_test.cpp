#include "formats/read.hpp"
#include "formats/text.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;

namespace {

// The board's code, or the error.
std::string read(std::string_view bytes) {
    const auto board = readBoard(bytes);
    return board ? boardCode(board->board) : word(board.error());
}

void checkAll(const std::string& expected, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(read(text) == expected);
    }
}

void checkRefused(const std::string& text, const char* part) {
    CAPTURE(text);
    CHECK_FALSE(static_cast<bool>(readBoard(text)));
    CHECK(doctest::String(read(text).c_str()) == doctest::Contains(part));
}

std::string replaced(std::string_view text, char from, std::string_view to) {
    std::string result;
    for (const char character : text) {
        result += character == from ? std::string(to) : std::string(1, character);
    }
    return result;
}

std::string utf16(std::string_view ascii, bool isBigEndian) {
    std::string bytes;
    for (const char character : ascii) {
        bytes += isBigEndian ? std::string{'\0', character} : std::string{character, '\0'};
    }
    return bytes;
}

std::string savedGame(const Board& board) {
    std::string cells;
    for (int x = 0; x < boardSide; ++x) {
        cells += x == 0 ? "[" : ",[";
        for (int y = 0; y < boardSide; ++y) {
            cells += y == 0 ? "" : ",";
            cells += board.at(x, y) == 0 ? "null"
                                         : R"({"position":{"x":)" + std::to_string(x) + R"(,"y":)" + std::to_string(y) +
                                               R"(},"value":)" + std::to_string(tileValue(board.at(x, y))) + "}";
        }
        cells += "]";
    }
    return R"({"grid":{"size":4,"cells":[)" + cells + R"(]},"score":12,"over":false})";
}

std::string rowsOf(const Board& board, std::string_view separator, std::string_view empty, std::string_view edge) {
    std::string text;
    for (int cell = 0; cell < cellCount; ++cell) {
        text += cell % boardSide == 0 ? edge : separator;
        text += board.cells[cell] == 0 ? std::string(empty) : std::to_string(tileValue(board.cells[cell]));
        text += cell % boardSide == boardSide - 1 ? std::string(edge) + "\n" : "";
    }
    return text;
}

} // namespace

TEST_CASE("a board code is read bare, grouped and in links") {
    checkAll("edc1ba9187611110",
             {"EDC1BA9187611110", "0xedc1ba9187611110\n", "EDC1 BA91 8761 1110", "0x EDC1-BA91-8761-1110",
              "EDC1\nBA91\n8761\n1110\n", "https://example.org/p/EDC1BA9187611110", "Board: edc1 ba91 8761 1110",
              "https://example.org/?theme=dark&board=edc1ba9187611110&seed=4#top", "2048\n\"EDC1BA9187611110\",,\n",
              R"({"board":"edc1ba9187611110","best":"left"})"});
    checkAll("2100410264319765", {"2100410264319765", "\"2,100,410,264,319,765\"", "2100 4102 6431 9765"});
}

TEST_CASE("sixteen values are read flat or nested") {
    checkAll("4910680147003200",
             {"[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]", "16 512 2 0 64 256 0 2 16 128 0 0 8 4 0 0",
              "16,512,2,,64,256,,2,16,128,,,8,4,,", "board = [[16,512,2,0],[64,256,0,2],[16,128,0,0],[8,4,0,0]];",
              "[[ 16 512 2 0]\n [ 64 256 0 2]\n [ 16 128 0 0]\n [ 8 4 0 0]]",
              "[\n 16,512,2,null,\n 64,256,null,2,\n 16,128,0,0,\n 8,4,0,0,\n]",
              "16\n512\n2\n0\n64\n256\n0\n2\n16\n128\n0\n0\n8\n4\n0\n0",
              "16 512 2 . / 64 256 . 2 / 16 128 . . / 8 4 . .", "16,512,2,0;64,256,0,2;16,128,0,0;8,4,0,0"});
}

TEST_CASE("any board survives every separator, empty mark and wrapping") {
    Rng rng(5);
    for (int round = 0; round < 12; ++round) {
        Board board = test::randomBoard(rng);
        if (round % 2 == 0) {
            std::fill_n(board.cells.begin() + (boardSide * rng.below(boardSide)), boardSide, 0);
        }
        std::vector<std::string> forms{savedGame(board), boardCode(board), rowsOf(board, " ", ".", "")};
        for (const char* const empty : {"0", ".", "-", ""}) {
            for (const char* const separator : {"\t", ",", ", ", ";", "|"}) {
                forms.push_back(rowsOf(board, separator, empty, ""));
            }
            forms.push_back(rowsOf(board, " | ", empty, "|"));
            forms.push_back(rowsOf(board, "\",\"", empty, "\""));
        }
        for (const std::string& form : forms) {
            checkAll(boardCode(board),
                     {form, "\xef\xbb\xbfMy game, move 12\n\n" + form, replaced(form, '\n', "\r\n\r\n"),
                      "\xff\xfe" + utf16(form, false), utf16("2048\n" + form, true)});
        }
    }
}

TEST_CASE("a spreadsheet's grouped digits, margins and padding rows are ignored") {
    checkAll("eba1000001000002",
             {"\"16,384\",\"2,048\",\"1,024\",2\n,,,\n,2,,\n,,,4", "16,384,2,048,1,024,2\n,,,\n,2,,\n,,,4",
              "Spiel;;;\n16.384;2.048;1.024;2\n;;;\n;2;;\n;;;4\n",
              "16\u202f384\t2\u00a0048\t1 024\t2\n\t\t\t\n\t2\t\t\n\t\t\t4",
              "Caf\xe9,,,\n,,,\n16384,2048,1024,2\n0,0,0,0\n0,2,0,0\n0,0,0,4\n,,,\n",
              ",16384,2048,1024,2,\n,,,,,\n,,2,,,\n,,,,4,\n",
              "A,B,C,D\n16384.0,2048.0,1024.0,2.0\n0,0,0,0\n0,2,0,0\n0,0,0,4"});
}

TEST_CASE("a title full of numbers is still a title") {
    for (const std::string title : {"2048 - move 812", "Move: 12 Score: 300", "Position [1,2]", "2024-12-25", "4x4"}) {
        checkAll("ba30610000000001", {title + "\n2048,1024,8,\n64,2,,\n,,,\n,,,2", title + "\nBA30 6100 0000 0001"});
    }
}

TEST_CASE("a solver's table is read with its rules, its mark and its score") {
    checkAll("b210000000103001", {"Move 812\n-----------------------------\n| 2048 |    4 |    2 |      |\n"
                                  "-----------------------------\n|      |      |      |      |\n"
                                  "-----------------------------\n|      |      | > 2 <|      |\n"
                                  "-----------------------------\n|    8 |      |      |    2 |\n"
                                  "-----------------------------\nScore: 20,480 (max 2048)\n",
                                  "┌─┬─┬─┬─┐\n│2048│4│2│ │\n│ │ │ │ │\n│ │ │2│ │\n│8│ │ │2│\n└─┴─┴─┴─┘\n20480"});
}

TEST_CASE("small numbers are exponents unless every one is a tile") {
    CHECK(read("17 11 3 1\n0 0 0 0\n0 0 0 0\n0 0 0 2") == "hb31000000000002");
    CHECK(read("16 8 4 2\n0 0 0 0\n0 0 0 0\n0 0 0 2") == "4321000000000001");
}

TEST_CASE("the original game's state is column first, however it is quoted") {
    const std::string saved = savedGame(test::boardOf("12000000000b0000"));
    checkAll("12000000000b0000", {saved, "'" + saved + "'", '"' + replaced(saved, '"', "\\\"") + '"',
                                  "gameState\t" + replaced(saved, '"', "\"\""), replaced(saved, ',', ",\n  ")});
    for (std::size_t length = 1; length < saved.size(); ++length) {
        CHECK_FALSE(static_cast<bool>(readBoard(saved.substr(0, length))));
    }
    checkRefused(replaced(saved, '4', "5"), "5x5");
    checkRefused(replaced(saved, '8', "9"), "cells[3][2] of the saved game holds '2049'");
    checkRefused(replaced(replaced(replaced(saved, 'x', "?"), 'y', "x"), '?', "y"), "cells[1][0]");
}

TEST_CASE("a saved game is read from a console's object and from all of localStorage") {
    const std::string saved = savedGame(test::boardOf("12000000000b0000"));
    checkAll("12000000000b0000", {replaced(saved, '"', ""), replaced(saved, '"', "'"), saved + "\n" + saved,
                                  R"({"bestScore":"2048","gameState":")" + replaced(saved, '"', "\\\"") + "\"}"});
    CHECK(nameOf(readBoard(saved)->form) == "savedGame");
}

TEST_CASE("a saved game beside another board, or of another app, is refused") {
    const std::string saved = savedGame(test::boardOf("12000000000b0000"));
    checkRefused(saved + "\n" + savedGame(test::boardOf("1100000000000000")), "line 2: a second board");
    checkRefused(saved + "\n2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2", "a saved game and another board");
    checkRefused("\n" + replaced(saved, ',', ",,"), "line 2: the saved game that starts here is not valid JSON");
    checkRefused(R"({"finalBoard":{"pieces":[0,0,1,0,2,0,0,0,3,0,0,0,3,1,2,0]},)"
                 R"("type":"org.andstatus.game2048:GameRecord:2"}{"seconds":0})",
                 "2048 Open Fun Game");
}

TEST_CASE("deep nesting in a saved game does not overflow the stack") {
    checkRefused(R"({"grid":{"cells":[[)" + std::string(16000, '[') + std::string(16000, ']') + "]]}}",
                 "cells[0][0] of the saved game is neither null nor a tile");
}

TEST_CASE("a board keeps its typography in Latin-1 and UTF-16") {
    checkAll("eba1000001000002", {"\xc9t\xe9\n16\xa0"
                                  "384;2\xa0"
                                  "048;1024;2\n\x96;\x96;\x96;\x96\n\x96;2;\x96;\x96\n\x96;\x96;\x96;4",
                                  "\x93"
                                  "16384\x94 2048 1024\xa0\xa0"
                                  "2\n\xb7 \xb7 \xb7 \xb7\n\xb7 2 \xb7 \xb7\n\xb7 \xb7 \xb7 4",
                                  "\xff\xfe" + twenty48::replaced(utf16("16384|2048|1024|2\n|||\n|2||\n|||4", false),
                                                                  {"|\0", 2}, "\x02\x25")});
}

TEST_CASE("a wrong or unclear board is refused with its place") {
    checkRefused("", "empty");
    checkRefused("\nhello there", "line 2: 'hello there' is not");
    checkRefused("EDC1BA918761111", "this one has 15");
    checkRefused("title\nEDC1BA91876111z0", "line 2: character 15");
    checkRefused("https://example.org/?board=12", "this one has 2");
    checkRefused("hh00000000000000", "cannot arise");
    checkRefused("1000000000000000\n2000000000000000", "line 2: a second board");
    checkRefused("1024 2048 4096 8192", "16 cells, and this has 4");
    checkRefused("[2,4,8,0,0,0,0,0,0,0,0,0,0,0,0]", "this has 15");
    checkRefused("[2,4,8,0,0,0,0,0,0,0,0,0,0,0,0,16", "never closed");
    checkRefused("t\n2 4 8 0\n0 0 0\n0 0 0 0 0\n0 0 0 0", "line 3: row 2 has 3 cells");
    checkRefused("2 4 8 0\n0 0 100 0\n0 0 0 0\n0 0 0 0", "row 2, column 3 holds '100'");
    checkRefused("2 4 64 0\n0 0 0 0\n0 3 0 0\n0 0 0 0", "row 3, column 2 holds '3'");
    checkRefused("1 2 3 0\n0 0 0 0\n0 0 0 0\n0 0 0 18", "row 4, column 4 holds '18'");
    checkRefused("2,x,8,0\n0,0,0,2\n0,0,0,0\n0,0,0,0\n,,,", "row 1, column 2 holds 'x'");
    checkRefused("2 4 8 0\n0 -2 0 0\n0 0 0 0\n0 0 0 0", "line 2: row 2, column 2 holds '-2'");
    checkRefused("2 4 8 0\n0 0 0 0\nand then\n0 0 0 0\n0 0 0 0", "line 3: 'and'");
    checkRefused("1024 2048 4096 8190\n. . . .\n. . . .\n. . . 2", "row 1, column 4 holds '8190'");
    checkRefused("2 4 8\n0 0 0\n0 0 0", "3 rows of 3 cells");
    checkRefused("2 4 8 0 0 0 0 0\n0 0 0 0 0 0 0 0", "2 rows of 8 cells");
    checkRefused("|2|4|8|\n|2|4|8|\n|2|4|8|\n|2|4|8|", "row 1 has 3 cells");
    checkRefused(",,,\n2,4,8,0\n0,0,0,2\n0,0,0,4\n,,,", "unclear which blank rows");
    checkRefused("\x1b[2J\xff", "'?[2J\ufffd'");
}

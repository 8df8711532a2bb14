#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("a board code is read in either case and written in lower") {
    CHECK(boardCode(boardOf("HGFEDCBA98765432")) == "hgfedcba98765432");
    CHECK(boardOf("0b00000000000001").at(1, 0) == 11);
}

TEST_CASE("a bad board code is refused with its cause") {
    CHECK(word(parseBoardCode("123").error()).ends_with("has 3"));
    CHECK(word(parseBoardCode("12i4000000000000").error()).starts_with("character 3"));
    CHECK(word(parseBoardCode("hh00000000000000").error()).ends_with("262144 or more"));
    CHECK(word(parseBoardCode("hgff000000000000").error()).ends_with("262144 or more"));
}

TEST_CASE("a seed is a whole 32-bit number") {
    CHECK(*parseSeed("0") == 0);
    CHECK(*parseSeed("4294967295") == 4294967295);
    for (const char* const bad : {"", "4294967296", "-1", "1.5", "1e3", " 1", "abc"}) {
        CHECK_FALSE(static_cast<bool>(parseSeed(bad)));
    }
}

#include "formats/typed_board.hpp"

#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("typed tiles are values, never exponents") {
    CHECK(*boardOfTypedTiles({"2", "", "0", " 16 ", "131 072"}) == boardOf("1004h00000000000"));
    for (const char* const wrong : {"1", "3", "262144", "-2", "two"}) {
        CHECK(word(boardOfTypedTiles({"", "", "", "", "", "", wrong}).error()).starts_with("row 2, column 3"));
    }
    CHECK(word(boardOfTypedTiles({"131072", "131072"}).error()).ends_with("262144 or more"));
}

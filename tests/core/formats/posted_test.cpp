#include "formats/read.hpp"
#include "formats/text.hpp"
#include "report/words.hpp"
#include "support.hpp"

#include <fstream>

using namespace twenty48;

TEST_CASE("boards as people post them are read rightly, or refused for the right reason") {
    std::ifstream file(TWENTY48_SOURCE_DIR "/tests/fixtures/posted-boards.txt");
    std::string answer;
    int cases = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("= ") || line.starts_with("! ")) {
            answer = line;
        } else if (!line.empty() && !line.starts_with("# ")) {
            const auto reading = readBoard(replaced(replaced(line, "\\n", "\n"), "\\t", "\t"));
            const std::string found = reading
                                          ? "= " + boardCode(reading->board) + " " + std::string(nameOf(reading->form))
                                          : word(reading.error());
            CHECK_MESSAGE(contains(found, answer.starts_with('=') ? answer : answer.substr(2)), line, "\n", found);
            ++cases;
        }
    }
    CHECK(cases > 100);
}

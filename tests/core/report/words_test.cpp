#include "report/words.hpp"

#include "report/json.hpp"

#include <cmath>
#include <doctest/doctest.h>
#include <fstream>

using namespace twenty48;

namespace {

// The message points into the example.
Message messageIn(const Json& example) {
    Message message{example.at("code").get_ref<const std::string&>()};
    for (const auto& [name, value] : example.at("arguments").get_ref<const Json::object_t&>()) {
        if (value.is_number()) {
            message.arguments.emplace_back(name, value.get<std::int64_t>());
        } else if (value.is_string()) {
            message.arguments.emplace_back(name, value.get<std::string>());
        } else {
            message.arguments.emplace_back(name, messageIn(value));
        }
    }
    return message;
}

} // namespace

// tests/node/words.test.mjs gives the page the same examples.
TEST_CASE("messages are worded as in the worked examples") {
    const Json examples = Json::parse(std::ifstream(TWENTY48_SOURCE_DIR "/tests/fixtures/words.json"));
    REQUIRE(examples.size() > 5);
    for (const Json& example : examples) {
        CHECK(word(messageIn(example)) == example.at("text").get<std::string>());
    }
}

TEST_CASE("JSON has ten significant digits, and holds any bytes") {
    CHECK(jsonText({{"z", 2.0 / 3}, {"a", {14.0, 1e-7, NAN, 12'345'678'901}}}) ==
          R"({"z":0.6666666667,"a":[14,1e-07,null,12345678901]})");
    CHECK(jsonText("\"caf\xe9\"\n") == "\"\\\"caf\xef\xbf\xbd\\\"\\n\"");
}

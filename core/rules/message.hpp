#pragma once

// What C++ has to say, as a code with arguments. The table in shell/words/en.json words it: report/words.hpp for the
// command, and shell/words/say.ts for the page.

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace twenty48 {

// Fills the {name} in a wording. One named `count` also chooses between a wording's plural forms.
// A template only so that a message can hold messages.
template <typename Inner> struct ArgumentOf {
    ArgumentOf(std::string_view placeholder, std::integral auto number)
        : name(placeholder), value(static_cast<std::int64_t>(number)) {}
    // For what is the same in every language, such as a file's name or a piece of the input.
    ArgumentOf(std::string_view placeholder, std::string_view text) : name(placeholder), value(std::string(text)) {}
    ArgumentOf(std::string_view placeholder, Inner inner) : name(placeholder), value(std::move(inner)) {}

    std::string_view name;
    std::variant<std::int64_t, std::string, Inner> value;
};

struct Message;
using Argument = ArgumentOf<Message>;

struct Message {
    // SECTION.NAME in the table. Write it as one literal, which is how the tests find it.
    std::string_view code;
    std::vector<Argument> arguments{};
};

} // namespace twenty48

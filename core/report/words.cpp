#include "report/words.hpp"

#include "report/json.hpp"

#include <algorithm>

namespace twenty48 {
namespace embedded {
extern const std::string_view englishTable;
}

namespace {

const Argument* argumentNamed(const Message& message, std::string_view name) {
    const auto found = std::ranges::find(message.arguments, name, &Argument::name);
    return found == message.arguments.end() ? nullptr : &*found;
}

std::string textOf(const Argument& argument) {
    if (const auto* const number = std::get_if<std::int64_t>(&argument.value)) {
        return std::to_string(*number);
    }
    const auto* const inner = std::get_if<Message>(&argument.value);
    return inner != nullptr ? word(*inner) : *std::get_if<std::string>(&argument.value);
}

std::string wordingOf(const Message& message) {
    static const auto table = Json::parse(embedded::englishTable);
    const std::size_t dot = message.code.find('.');
    const Json& wording = table.at(message.code.substr(0, dot)).at(message.code.substr(dot + 1));
    if (wording.is_string()) {
        return wording;
    }
    const Argument* const count = argumentNamed(message, "count");
    return wording[count != nullptr && textOf(*count) == "1" ? "one" : "other"];
}

} // namespace

std::string word(const Message& message) {
    std::string text = wordingOf(message);
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
        const std::size_t length = text.find('}', open) + 1 - open;
        const Argument* const argument = argumentNamed(message, std::string_view(text).substr(open + 1, length - 2));
        // What is filled in is never searched, since it may be a user's text.
        const std::string filling = argument != nullptr ? textOf(*argument) : "{";
        text.replace(open, argument != nullptr ? length : 1, filling);
        open += filling.size();
    }
    return text;
}

} // namespace twenty48

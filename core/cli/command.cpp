#include "cli/command.hpp"
#include "report/words.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>

namespace twenty48::cli {
namespace {

std::map<std::string_view, Command>& registry() {
    static std::map<std::string_view, Command> registered;
    return registered;
}

std::optional<Error> checkOperands(const Command& command, const std::vector<std::string>& operands) {
    const std::size_t wanted = command.operands.empty() ? 0 : 1;
    if (operands.size() < wanted) {
        return Error{std::string(command.name) + " needs " + std::string(command.operands)};
    }
    if (operands.size() > wanted && !command.operands.ends_with("...")) {
        return Error{"unexpected argument '" + operands[wanted] + "'"};
    }
    return std::nullopt;
}

} // namespace

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
    const auto found = options.find(name);
    return found == options.end() ? std::string(fallback) : found->second;
}

Result<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t fallback, std::uint64_t lowest,
                                        std::uint64_t highest) const {
    if (!has(name)) {
        return fallback;
    }
    const std::string given = text(name, "");
    const char* const last = given.data() + given.size();
    std::uint64_t value = 0;
    const auto [stop, failure] = std::from_chars(given.data(), last, value);
    if (failure != std::errc{} || stop != last || value < lowest || value > highest) {
        return Error{"--" + std::string(name) + " takes a whole number from " + std::to_string(lowest) + " to " +
                     std::to_string(highest) + ", not '" + given + "'"};
    }
    return value;
}

Registration::Registration(Command command) {
    command.options.push_back({"json", "", "Print one JSON object"});
    command.options.push_back({"help", "", "Show this help"});
    const std::string_view name = command.name;
    registry().emplace(name, std::move(command));
}

const std::map<std::string_view, Command>& commands() {
    return registry();
}

Result<Arguments> parseArguments(const Command& command, const std::vector<std::string>& words) {
    Arguments arguments;
    for (auto next = words.begin(); next != words.end();) {
        const std::string word = *next == "-h" ? "--help" : *next;
        ++next;
        if (!word.starts_with("--")) {
            arguments.operands.push_back(word);
            continue;
        }
        const std::size_t equals = word.find('=');
        const bool hasInlineValue = equals != std::string::npos;
        const std::string name = word.substr(0, equals).substr(2);
        const auto option = std::ranges::find(command.options, name, &Option::name);
        if (option == command.options.end()) {
            return Error{std::string(command.name) + " has no option --" + name};
        }
        if (option->value.empty()) {
            if (hasInlineValue) {
                return Error{"--" + name + " takes no value"};
            }
            arguments.options[name] = "";
        } else if (hasInlineValue) {
            arguments.options[name] = word.substr(equals + 1);
        } else if (next != words.end()) {
            arguments.options[name] = *next++;
        } else {
            return Error{"--" + name + " needs a value"};
        }
    }
    if (const auto error = checkOperands(command, arguments.operands); error && !arguments.has("help")) {
        return *error;
    }
    return arguments;
}

Exit fail(Exit status, const Error& error) {
    std::fprintf(stderr, "twenty48: %s\n", word(error).c_str());
    return status;
}

} // namespace twenty48::cli

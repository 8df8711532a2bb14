#include "cli/command.hpp"
#include "report/words.hpp"

#include <cstdio>

namespace twenty48::cli {
namespace {

std::string helpRow(std::string term, std::string_view meaning) {
    constexpr std::size_t termWidth = 22;
    term.resize(std::max(termWidth, term.size() + 2), ' ');
    return "  " + term + std::string(meaning) + "\n";
}

std::string synopsis(const Command& command) {
    return std::string(command.name) + (command.operands.empty() ? "" : " ") + std::string(command.operands);
}

std::string generalHelp() {
    std::string help = "Usage: twenty48 COMMAND [OPTIONS]\n\n";
    for (const auto& [name, command] : commands()) {
        help += helpRow(synopsis(command), command.summary);
    }
    return help + "\n'twenty48 COMMAND --help' lists a command's options. A FILE of - is standard input.\n";
}

std::string helpFor(const Command& command) {
    std::string help = "Usage: twenty48 " + synopsis(command) + " [OPTIONS]\n" + std::string(command.summary) + "\n\n";
    for (const Option& option : command.options) {
        help += helpRow("--" + std::string(option.name) + " " + std::string(option.value), option.help);
    }
    return help;
}

Exit print(const std::string& text) {
    std::fputs(text.c_str(), stdout);
    return Exit::Done;
}

Exit run(const std::vector<std::string>& words) {
    if (words.empty()) {
        std::fputs(generalHelp().c_str(), stderr);
        return Exit::BadUsage;
    }
    const std::string& name = words.front();
    if (name == "--help" || name == "-h" || name == "help") {
        return print(generalHelp());
    }
    if (name == "--version") {
        return print(TWENTY48_VERSION "\n");
    }
    const auto found = commands().find(name);
    if (found == commands().end()) {
        return fail(Exit::BadUsage, {"there is no command '" + name + "'; see 'twenty48 --help'"});
    }
    const Command& command = found->second;
    const auto arguments = parseArguments(command, {words.begin() + 1, words.end()});
    if (!arguments) {
        return fail(Exit::BadUsage, {word(arguments.error()) + "; see 'twenty48 " + name + " --help'"});
    }
    return arguments->has("help") ? print(helpFor(command)) : command.run(*arguments);
}

} // namespace
} // namespace twenty48::cli

int main(int argc, char** argv) {
    return static_cast<int>(twenty48::cli::run({argv + 1, argv + argc}));
}

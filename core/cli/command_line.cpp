// The one file that includes CLI11, which is slow to compile, and the one that is built with exceptions.

#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

namespace twenty48::cli {
namespace {

// CLI11 would read 010 as octal.
std::string requireDecimal(std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
        return "'" + text + "' is not a whole number";
    }
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    return "";
}

void declare(CLI::App& app, const Option& option, Arguments& arguments) {
    const std::string name(option.name);
    const std::string help(option.help);
    if (option.value.empty()) {
        app.add_flag("--" + name)->description(help)->disable_flag_override();
        return;
    }
    arguments.values[name] = {std::string(option.fallback)};
    CLI::Option* const declared = app.add_option("--" + name)->description(help)->take_all();
    declared->type_name(std::string(option.value))
        ->default_str(std::string(option.fallback))
        ->required(option.isRequired);
    if (const auto* const range = std::get_if<Range>(&option.accepts)) {
        const std::string highest = range->highest == INT_MAX ? "" : std::to_string(range->highest);
        const std::string shown = std::to_string(range->lowest) + ".." + highest;
        declared->transform(CLI::Validator(requireDecimal, ""));
        declared->check(CLI::Range(range->lowest, range->highest).description(shown));
    } else if (const auto* const choices = std::get_if<Choices>(&option.accepts)) {
        declared->check(CLI::IsMember(*choices));
    }
}

void declareOperands(CLI::App& app, const Command& command, std::vector<std::string>& operands) {
    const std::string name(command.operands.substr(0, command.operands.find("...")));
    // Given a list to fill, CLI11 would split a board such as [2,4,0,0,...] at its commas.
    CLI::Option* const declared =
        name == command.operands ? app.add_option(name, operands.emplace_back()) : app.add_option(name, operands);
    declared->type_name("")->required();
    if (!command.operandChoices.empty()) {
        declared->check(CLI::IsMember(command.operandChoices));
    }
}

void declare(CLI::App& parent, const Command& command, Arguments& arguments) {
    CLI::App& app = *parent.add_subcommand(std::string(command.name), std::string(command.summary));
    if (!command.operands.empty()) {
        declareOperands(app, command, arguments.operands);
    }
    for (const Option& option : command.options) {
        declare(app, option, arguments);
    }
}

// A pasted board may begin with an empty cell, as -,-,2,4 does. After a --, it is not taken for an option.
void markBoardAsOperand(std::vector<std::string>& words) {
    const auto board = std::ranges::find_if(words, [](const std::string& word) {
        const bool hasOneDash = word.starts_with('-') && !word.starts_with("--");
        return hasOneDash && std::ispunct(static_cast<unsigned char>(word[1])) != 0;
    });
    if (board != words.end() && std::ranges::find(words, "--") == words.end()) {
        std::rotate(board, board + 1, words.end());
        words.insert(words.end() - 1, "--");
    }
}

Exit explain(const CLI::App& app, const CLI::ParseError& outcome) {
    if (outcome.get_exit_code() == 0) {
        std::ostringstream text;
        app.exit(outcome, text);
        std::fputs(text.str().c_str(), stdout);
        return Exit::Done;
    }
    const auto chosen = app.get_subcommands();
    const std::string command = chosen.empty() ? app.get_name() : app.get_name() + " " + chosen.front()->get_name();
    return fail(Exit::BadUsage, {"command.usage", {{"fault", outcome.what()}, {"command", command}}});
}

Exit runCommandLine(const Program& program, std::vector<std::string> words) {
    CLI::App app{std::string(program.summary), std::string(program.name)};
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", TWENTY48_VERSION, "Show the version");
    app.require_subcommand(0, 1);
    std::map<std::string_view, Arguments> argumentsOf;
    for (const auto& [name, command] : commands()) {
        declare(app, command, argumentsOf[name]);
    }
    app.footer("'" + app.get_name() + " SUBCOMMAND --help' lists its options. A FILE of - is standard input.");

    if (!words.empty() && words.front() == "help") {
        words.front() = "--help";
    }
    markBoardAsOperand(words);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& outcome) {
        return explain(app, outcome);
    }
    if (app.get_subcommands().empty()) {
        std::fputs(app.help().c_str(), stderr);
        return Exit::BadUsage;
    }

    const CLI::App& chosen = *app.get_subcommands().front();
    const Command& command = commands().at(chosen.get_name());
    Arguments& arguments = argumentsOf[command.name];
    for (const Option& option : command.options) {
        const std::string name(option.name);
        const std::vector<std::string>& given = chosen.get_option("--" + name)->results();
        if (given.size() > 1 && !option.repeats) {
            return fail(Exit::BadUsage, {"command.givenTwice", {{"option", name}}});
        }
        if (!given.empty()) {
            arguments.given.insert(name);
            arguments.values[name] = given;
        }
    }
    return command.run(arguments);
}

} // namespace

int runProgram(const Program& program, int argc, char** argv) {
    Exit status = runCommandLine(program, {argv + 1, argv + argc});
    // The stream remembers a failed write, so this one check serves every command.
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = fail(Exit::BadInput, {"command.cannotPrint", {{"cause", std::strerror(errno)}}});
    }
    return static_cast<int>(status);
}

} // namespace twenty48::cli

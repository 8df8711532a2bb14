#pragma once

// What a subcommand declares, and what it is given. command_line.cpp turns the declarations into parsing and help.

#include "rules/result.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace twenty48::cli {

enum class Exit : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

// A whole number, with both ends included. Help leaves out a `highest` of INT_MAX, for a command that has its own
// limit.
struct Range {
    std::uint64_t lowest;
    std::uint64_t highest;
};

using Choices = std::vector<std::string>;

struct Option {
    // Without the dashes.
    std::string_view name;
    // What help calls its value, or empty for a switch.
    std::string_view value;
    std::string_view help;
    // The value when the option is not given. Help shows it.
    std::string_view fallback{};
    // Anything else is bad usage, and the command is not run.
    std::variant<std::monostate, Range, Choices> accepts{};
    bool isRequired = false;
    // Any other option that is given twice is bad usage.
    bool repeats = false;
};

struct Arguments {
    std::vector<std::string> operands;
    std::set<std::string, std::less<>> given;
    // Of every option that takes one: as given, or else its fallback.
    std::map<std::string, std::vector<std::string>, std::less<>> values;

    bool has(std::string_view name) const { return given.contains(name); }
    const std::vector<std::string>& texts(std::string_view name) const { return values.at(std::string(name)); }
    const std::string& text(std::string_view name) const { return texts(name).front(); }
    // Of an option with a Range. It is 0 when the option is not given and has no fallback.
    std::uint64_t number(std::string_view name) const;
};

// A subcommand. Each lives in a file of its own, which holds one `const Registration`.
struct Command {
    std::string_view name;
    // As help shows them: empty for none, "FILE" for one, "FILE..." for one or more.
    std::string_view operands;
    // What an operand may be, or empty for anything.
    Choices operandChoices{};
    std::string_view summary;
    // Every command also takes --json and --help.
    std::vector<Option> options;
    // It prints through stdout, and need not check: runProgram reports a write that failed.
    Exit (*run)(const Arguments&);
};

struct Registration {
    explicit Registration(Command command);
};

const std::map<std::string_view, Command>& commands();

// These print on standard error. `fail` returns the status.
void warn(const Message& message);
Exit fail(Exit status, const Error& error);

// With the cause that errno holds.
Error cannotWrite(std::string_view path);

} // namespace twenty48::cli

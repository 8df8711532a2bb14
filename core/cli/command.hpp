#pragma once

#include "rules/result.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48::cli {

enum class Exit : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

struct Option {
    // Without the dashes.
    std::string_view name;
    // What help calls its value, or empty for a switch.
    std::string_view value;
    std::string_view help;
};

struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string, std::less<>> options;

    bool has(std::string_view name) const { return options.contains(name); }
    std::string text(std::string_view name, std::string_view fallback) const;
    Result<std::uint64_t> number(std::string_view name, std::uint64_t fallback, std::uint64_t lowest,
                                 std::uint64_t highest) const;
};

// A subcommand. Each lives in a file of its own, which holds one `const Registration`.
struct Command {
    std::string_view name;
    // As help shows them: empty for none, "FILE" for one, "FILE..." for one or more.
    std::string_view operands;
    std::string_view summary;
    // Every command also takes --json and --help.
    std::vector<Option> options;
    Exit (*run)(const Arguments&);
};

struct Registration {
    explicit Registration(Command command);
};

const std::map<std::string_view, Command>& commands();

Result<Arguments> parseArguments(const Command& command, const std::vector<std::string>& words);

// Prints the error on standard error, and returns the status.
Exit fail(Exit status, const Error& error);

} // namespace twenty48::cli

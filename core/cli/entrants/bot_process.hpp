#pragma once

#include "rules/result.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace twenty48::cli {

// A shell command that answers a line with a line. Destroying it ends the command and all that it started.
class BotProcess {
public:
    static constexpr std::size_t longestLine = 1024;

    enum class Status : std::uint8_t { Answered, Ended, TimedOut };

    struct Answer {
        Status status;
        // A line longer than longestLine is cut there.
        std::string line;
    };

    virtual ~BotProcess() = default;

    virtual Answer ask(const std::string& line, int timeoutMs) = 0;
};

// From bot_posix.cpp natively, and from bot_node.cpp in WebAssembly.
Result<std::unique_ptr<BotProcess>> startBot(const std::string& command);

} // namespace twenty48::cli

#pragma once

#include "rules/result.hpp"

#include <cstdint>
#include <memory>
#include <optional>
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
    // After Status::Ended. Nothing if a signal ended it, or if it still runs after the wait.
    virtual std::optional<int> exitStatus(int waitMs) = 0;
};

// From bot_posix.cpp natively, and from bot_node.cpp in WebAssembly. It fails only if no shell can be run.
Result<std::unique_ptr<BotProcess>> startBot(const std::string& command);

} // namespace twenty48::cli

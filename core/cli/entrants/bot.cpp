#include "cli/entrants/bot.hpp"

#include "cli/entrants/bot_process.hpp"
#include "rules/notation.hpp"

#include <atomic>

namespace twenty48::cli {
namespace {

// In any game of this run, which has one bot. From then on, an exit of its own is a lost game and not a broken command.
std::atomic<bool> hasEverAnswered = false;

// Why a bot that has ended before a game's first answer could not start, or nothing if it could.
std::optional<Error> startFault(std::optional<int> exitStatus) {
    // As POSIX has a shell report them.
    constexpr int notExecutable = 126;
    constexpr int notFound = 127;
    if (exitStatus == notFound) {
        return Error{"command.botNotFound"};
    }
    if (exitStatus == notExecutable) {
        return Error{"command.botNotExecutable"};
    }
    if (hasEverAnswered) {
        return std::nullopt;
    }
    return exitStatus ? Error{"command.botExitedEarly", {{"status", *exitStatus}}} : Error{"command.botEndedEarly"};
}

class Bot final : public arena::Contestant {
public:
    Bot(std::string command, int timeoutSeconds) : command_(std::move(command)), timeoutSeconds_(timeoutSeconds) {}

    void newGame() override {
        process_.reset();
        isBroken_ = false;
    }

    Result<Direction> choose(const Board& board) override {
        const bool isFirstMove = !process_;
        if (isFirstMove) {
            auto started = startBot(command_);
            if (!started) {
                return failToStart(started.error());
            }
            process_ = std::move(*started);
        }
        const auto answer = process_->ask(boardCode(board), 1000 * timeoutSeconds_);
        if (answer.status == BotProcess::Status::Ended) {
            const auto fault = isFirstMove ? startFault(process_->exitStatus(1000)) : std::nullopt;
            return fault ? failToStart(*fault) : Error{"command.botEnded"};
        }
        if (answer.status == BotProcess::Status::TimedOut) {
            return Error{"command.botTimedOut", {{"seconds", timeoutSeconds_}}};
        }
        hasEverAnswered = true;
        return arena::parseAnswer(answer.line);
    }

    bool isBroken() const override { return isBroken_; }

private:
    Error failToStart(const Error& cause) {
        isBroken_ = true;
        return {"command.botCannotStart", {{"command", command_}, {"cause", cause}}};
    }

    std::string command_;
    int timeoutSeconds_;
    std::unique_ptr<BotProcess> process_;
    bool isBroken_ = false;
};

} // namespace

std::unique_ptr<arena::Contestant> enterBot(const std::string& command, int timeoutSeconds) {
    return std::make_unique<Bot>(command, timeoutSeconds);
}

} // namespace twenty48::cli

#include "cli/entrants/entrant.hpp"

#include "cli/entrants/bot_process.hpp"
#include "formats/text.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

namespace twenty48::cli {
namespace {

// Each game gets a new process, so that a bot with a memory plays the same games on any number of threads.
class Bot final : public arena::Contestant {
public:
    Bot(std::string command, int timeoutSeconds) : command_(std::move(command)), timeoutSeconds_(timeoutSeconds) {}

    void newGame() override { process_.reset(); }

    Result<Direction> choose(const Board& board) override {
        if (!process_) {
            auto started = startBot(command_);
            if (!started) {
                return started.error();
            }
            process_ = std::move(*started);
        }
        const auto answer = process_->ask(boardCode(board), 1000 * timeoutSeconds_);
        if (answer.status == BotProcess::Status::Ended) {
            return Error{"the bot exited or closed its output without an answer"};
        }
        if (answer.status == BotProcess::Status::TimedOut) {
            return Error{"the bot timed out after " + std::to_string(timeoutSeconds_) +
                         " s; it must end its line and flush its output"};
        }
        return arena::parseAnswer(answer.line);
    }

private:
    std::string command_;
    int timeoutSeconds_;
    std::unique_ptr<BotProcess> process_;
};

} // namespace

std::unique_ptr<arena::Contestant> Entrant::enter() const {
    if (!botCommand.empty()) {
        return std::make_unique<Bot>(botCommand, botTimeoutSeconds);
    }
    return arena::enter(std::move(*engine::makePlayer(player, effort, depth)));
}

std::vector<Option> withEntrantOptions(const std::vector<Option>& more) {
    std::vector<Option> options{
        {"player", "NAME", "quick, greedy, edge, corner, coach, expert (the default), or exec:COMMAND for a bot"},
        {"effort", "EFFORT", "fast, normal (the default) or deep"},
        {"depth", "N", "Look exactly N of the player's own moves ahead, whatever the effort"},
        {"timeout", "SECONDS", "How long a bot may take for a move (10)"},
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Result<Entrant> readEntrant(const Arguments& arguments) {
    const std::string effortName = arguments.text("effort", "normal");
    const auto effort = engine::parseEffort(effortName);
    const auto depth = arguments.number("depth", 0, 1, engine::deepestSearch);
    const auto timeout = arguments.number("timeout", 10, 1, 86'400);
    if (!effort) {
        return effort.error();
    }
    if (!depth || !timeout) {
        return depth ? timeout.error() : depth.error();
    }
    Entrant entrant;
    entrant.player = entrant.description = arguments.text("player", "expert");
    entrant.effort = *effort;
    entrant.depth = static_cast<int>(*depth);
    entrant.botTimeoutSeconds = static_cast<int>(*timeout);

    if (constexpr std::string_view prefix = "exec:"; entrant.player.starts_with(prefix)) {
        entrant.botCommand = trim(std::string_view(entrant.player).substr(prefix.size()));
        if (entrant.botCommand.empty()) {
            return Error{"exec: needs a command, as in --player 'exec:python3 bot.py'"};
        }
        return entrant;
    }
    if (const auto player = engine::makePlayer(entrant.player, entrant.effort, entrant.depth); !player) {
        return Error{word(player.error()) + ", or exec:COMMAND"};
    }
    if (entrant.player != "quick") {
        entrant.description += entrant.depth > 0 ? ", depth " + std::to_string(entrant.depth) : ", " + effortName;
    }
    return entrant;
}

} // namespace twenty48::cli

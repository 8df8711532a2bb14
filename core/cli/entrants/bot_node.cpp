#ifdef __EMSCRIPTEN__

#include "cli/entrants/bot_process.hpp"

// From bot_node.js, which runs one bot at a time.
extern "C" {
void nodeBotStart(const char* command, std::size_t longestLine);
// Returns a BotProcess::Status, and writes the answer with a zero after it.
int nodeBotAsk(const char* line, int timeoutMs, char* answer, std::size_t capacity);
// Negative for none.
int nodeBotExitStatus(int waitMs);
void nodeBotStop();
}

namespace twenty48::cli {
namespace {

class NodeBot final : public BotProcess {
public:
    explicit NodeBot(const std::string& command) { nodeBotStart(command.c_str(), longestLine); }
    NodeBot(const NodeBot&) = delete;
    NodeBot& operator=(const NodeBot&) = delete;
    ~NodeBot() override { nodeBotStop(); }

    Answer ask(const std::string& line, int timeoutMs) override {
        std::string answer(longestLine + 1, '\0');
        const int status = nodeBotAsk(line.c_str(), timeoutMs, answer.data(), answer.size());
        answer.resize(answer.find('\0'));
        return {static_cast<Status>(status), answer};
    }

    std::optional<int> exitStatus(int waitMs) override {
        const int status = nodeBotExitStatus(waitMs);
        return status < 0 ? std::nullopt : std::optional(status);
    }
};

} // namespace

Result<std::unique_ptr<BotProcess>> startBot(const std::string& command) {
    return std::unique_ptr<BotProcess>(std::make_unique<NodeBot>(command));
}

} // namespace twenty48::cli

#endif

#ifndef __EMSCRIPTEN__

#include "cli/entrants/bot_process.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only some systems declare it

namespace twenty48::cli {
namespace {

using Clock = std::chrono::steady_clock;

// Each bot has a process group of its own, which Ctrl+C does not reach. There is a slot for each possible thread.
std::array<std::atomic<pid_t>, 1024> runningGroups;

void replaceGroup(pid_t from, pid_t to) {
    for (std::atomic<pid_t>& group : runningGroups) {
        if (pid_t expected = from; group.compare_exchange_strong(expected, to)) {
            return;
        }
    }
}

void endBotsAndExit(int signal) {
    for (const std::atomic<pid_t>& slot : runningGroups) {
        if (const pid_t group = slot; group != 0) {
            kill(-group, SIGKILL);
        }
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handleSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, endBotsAndExit) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

bool waitFor(int descriptor, short event, Clock::time_point deadline) {
    pollfd watched{.fd = descriptor, .events = event, .revents = 0};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    return left > 0 && poll(&watched, 1, static_cast<int>(left)) > 0;
}

class PosixBot final : public BotProcess {
public:
    PosixBot(pid_t group, int input, int output) : group_(group), input_(input), output_(output) {
        replaceGroup(0, group_);
    }

    PosixBot(const PosixBot&) = delete;
    PosixBot& operator=(const PosixBot&) = delete;

    // The end of its input tells a bot to finish, and it gets a moment to do so.
    ~PosixBot() override {
        close(input_);
        const auto deadline = Clock::now() + std::chrono::milliseconds(200);
        while (waitFor(output_, POLLIN, deadline) && readMore() && unread_.size() < longestLine) {
        }
        kill(-group_, SIGKILL);
        replaceGroup(group_, 0);
        waitpid(group_, nullptr, 0);
        close(output_);
    }

    Answer ask(const std::string& line, int timeoutMs) override {
        const auto deadline = Clock::now() + std::chrono::milliseconds(timeoutMs);
        if (!waitFor(input_, POLLOUT, deadline)) {
            return {Status::TimedOut, ""};
        }
        // A failed write proves nothing yet: the bot may have answered and left.
        const std::string sent = line + "\n";
        [[maybe_unused]] const auto written = write(input_, sent.data(), sent.size());
        while (unread_.find('\n') == std::string::npos && unread_.size() < longestLine) {
            if (!waitFor(output_, POLLIN, deadline)) {
                return {Status::TimedOut, ""};
            }
            if (!readMore()) {
                return {Status::Ended, ""};
            }
        }
        Answer answer{Status::Answered, unread_.substr(0, std::min(unread_.find('\n'), longestLine))};
        unread_.erase(0, answer.line.size() + 1);
        return answer;
    }

    std::optional<int> exitStatus(int waitMs) override {
        const auto deadline = Clock::now() + std::chrono::milliseconds(waitMs);
        // WNOWAIT keeps the group's number ours until the destructor has used it.
        siginfo_t ending{};
        while (waitid(P_PID, group_, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 && ending.si_pid == 0 &&
               Clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return ending.si_code == CLD_EXITED ? std::optional(ending.si_status) : std::nullopt;
    }

private:
    bool readMore() {
        std::array<char, 256> chunk{};
        const auto count = read(output_, chunk.data(), chunk.size());
        unread_.append(chunk.data(), count > 0 ? count : 0);
        return count > 0;
    }

    pid_t group_;
    int input_;
    int output_;
    std::string unread_;
};

struct Pipe {
    std::array<int, 2> ends{-1, -1};

    Pipe() {
        if (pipe(ends.data()) == 0) {
            fcntl(ends[0], F_SETFD, FD_CLOEXEC);
            fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const int end : ends) {
            if (end >= 0) {
                close(end);
            }
        }
    }
};

// Returns an errno.
int spawnShell(std::string command, int input, int output, pid_t& group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};
    const int failure = posix_spawn(&group, shell.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

} // namespace

Result<std::unique_ptr<BotProcess>> startBot(const std::string& command) {
    // One at a time, or a bot could inherit another's pipe and hold it open.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    static std::once_flag once;
    std::call_once(once, handleSignals);

    Pipe input;
    Pipe output;
    pid_t group = 0;
    const bool hasPipes = input.ends[0] >= 0 && output.ends[0] >= 0;
    if (const int failure = hasPipes ? spawnShell(command, input.ends[0], output.ends[1], group) : errno) {
        return Error{"command.botShell", {{"cause", std::strerror(failure)}}};
    }
    return std::unique_ptr<BotProcess>(
        std::make_unique<PosixBot>(group, std::exchange(input.ends[1], -1), std::exchange(output.ends[0], -1)));
}

} // namespace twenty48::cli

#endif

#include "cli/progress.hpp"

#include <cstdio>
#include <memory>
#include <sys/stat.h>
#include <unistd.h>

namespace twenty48::cli {
namespace {

constexpr const char* clearLine = "\r\x1b[K";

// In WebAssembly, isatty says yes to a pipe too.
bool writesToTerminal() {
    struct stat status{};
    return isatty(STDERR_FILENO) != 0 && fstat(STDERR_FILENO, &status) == 0 && S_ISCHR(status.st_mode);
}

} // namespace

Progress::Progress(std::uint64_t done, std::uint64_t total)
    : doneAtStart_(done), done_(done), total_(total), isTerminal_(writesToTerminal()) {
    if (isTerminal_) {
        draw();
    }
}

Progress::~Progress() {
    std::fputs(isTerminal_ ? clearLine : "", stderr);
}

void Progress::advance() {
    ++done_;
    if (Clock::now() - drawn_ >= std::chrono::milliseconds(isTerminal_ ? 100 : 10'000)) {
        draw();
    }
}

void Progress::say(const std::string& message) {
    std::fprintf(stderr, "%s%s\n", isTerminal_ ? clearLine : "", message.c_str());
    if (isTerminal_) {
        draw();
    }
}

void Progress::draw() {
    constexpr std::uint64_t width = 30;
    drawn_ = Clock::now();
    std::string bar(static_cast<std::size_t>(width * done_ / total_), '#');
    bar.resize(width, '.');
    std::string line = "[" + bar + "] " + std::to_string(done_) + "/" + std::to_string(total_);
    if (done_ > doneAtStart_) {
        const auto spent = static_cast<std::uint64_t>((drawn_ - started_) / std::chrono::milliseconds(1));
        const std::uint64_t left = spent * (total_ - done_) / (done_ - doneAtStart_) / 1000;
        line += ", about " + (left < 120 ? std::to_string(left) + " s" : std::to_string(left / 60) + " min") + " left";
    }
    std::fprintf(stderr, "%s%s%s", isTerminal_ ? clearLine : "", line.c_str(), isTerminal_ ? "" : "\n");
}

std::function<void(double)> progressBar() {
    constexpr int steps = 1000;
    return [bar = std::make_shared<Progress>(0, steps), shown = 0](double done) mutable {
        for (; shown < static_cast<int>(done * steps); ++shown) {
            bar->advance();
        }
    };
}

} // namespace twenty48::cli

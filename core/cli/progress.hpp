#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace twenty48::cli {

// A bar on standard error. Where that is not a terminal, it prints a line every ten seconds instead.
class Progress {
public:
    Progress(std::uint64_t done, std::uint64_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void advance();
    // Prints a line above the bar.
    void say(const std::string& message);

private:
    using Clock = std::chrono::steady_clock;

    void draw();

    std::uint64_t doneAtStart_;
    std::uint64_t done_;
    std::uint64_t total_;
    bool isTerminal_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point drawn_ = started_;
};

// A bar for work that tells the share that is done.
std::function<void(double)> progressBar();

} // namespace twenty48::cli

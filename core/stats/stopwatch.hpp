#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace twenty48::stats {

// How long a game has been played, from its first move and without its pauses. Times are in milliseconds.
class Stopwatch {
public:
    struct Split {
        std::uint32_t tile = 0;
        double time = 0;

        bool operator==(const Split&) const = default;
    };

    // After each change of the player's own game. `id` tells one game from the next.
    void follow(std::uint32_t id, std::uint32_t moves, std::uint32_t largestTile, bool isPlaying, double now);

    double elapsed(double now) const { return earlier_ + (since_ ? now - *since_ : 0); }
    bool isRunning() const { return since_.has_value(); }
    // When each new largest tile was first made. An undo takes none back.
    const std::vector<Split>& splits() const { return splits_; }

private:
    std::optional<std::uint32_t> id_;
    std::uint32_t largestTile_ = 0;
    bool hasBegun_ = false;
    double earlier_ = 0;
    std::optional<double> since_;
    std::vector<Split> splits_;
};

} // namespace twenty48::stats

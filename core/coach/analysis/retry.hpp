#pragma once

// Learn from your mistakes: a game's worst positions, one by one, each to be tried until a good enough move is found or
// the answer is asked for. It shows no rating, so nothing gives the answer away.

#include "coach/reason.hpp"
#include "coach/review.hpp"

#include <span>

namespace twenty48 {

enum class RetryStage : std::uint8_t { Asking, Blocked, Missed, Solved, Revealed, Finished };

class Retry {
public:
    struct Task {
        // The index in Review::moves().
        std::size_t move = 0;
        Board board;
        Rating rating;
        Direction played = Direction::Up;
    };

    // How the positions went that are done with.
    struct Tally {
        std::uint32_t atOnce = 0;
        std::uint32_t later = 0;
        std::uint32_t revealed = 0;

        bool operator==(const Tally&) const = default;
    };

    // `moves` are indexes in the review's moves(), and there is at least one.
    Retry(const Review& review, std::span<const std::size_t> moves);

    // Every try starts from the task's own board. A blocked direction is no miss.
    void tryMove(Direction direction);
    void tryAgain();
    void reveal();
    // Only once the task is solved or revealed.
    void next();
    // After the ending: again, with the positions that were not solved at once.
    void repeatMissed();

    RetryStage stage() const { return stage_; }
    bool isOpenToTries() const { return stage_ < RetryStage::Solved; }
    // After the ending, the last.
    const Task& task() const { return tasks_[index_]; }
    std::size_t index() const { return index_; }
    std::size_t count() const { return tasks_.size(); }
    // The move that was tried or revealed, and why it is good or bad.
    std::optional<Direction> tried() const { return tried_; }
    std::optional<Reason> reason() const;
    const Tally& tally() const { return tally_; }

private:
    void ask();

    std::vector<Task> tasks_;
    std::vector<Task> missed_;
    std::size_t index_ = 0;
    RetryStage stage_ = RetryStage::Asking;
    std::optional<Direction> tried_;
    bool hasMissed_ = false;
    Tally tally_;
};

} // namespace twenty48

#pragma once

// The rating of a board that keeps changing: the one in play, or the one being edited. The last rating stays on show
// until the next has come, so that the bars do not flicker.

#include "coach/analysis/wanted_rating.hpp"

#include <span>

namespace twenty48 {

class LiveRating {
public:
    struct Shown {
        Board board;
        Rating rating;
    };

    // No board clears it.
    void follow(const std::optional<Board>& board);

    std::span<WantedRating> wanted();
    void takeAnswer();

    const std::optional<Shown>& shown() const { return shown_; }
    // What is shown, if anything, is then of an earlier board.
    bool isWaiting() const { return wanted_ && !wanted_->rating && !wanted_->failed; }
    bool hasFailed() const { return wanted_ && wanted_->failed; }

private:
    std::optional<WantedRating> wanted_;
    std::optional<Shown> shown_;
};

} // namespace twenty48

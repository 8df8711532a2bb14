#pragma once

// The tally of the games that the expert plays from Solve's board. Game N has the seed N, so a board always gets the
// same tally at one effort.

#include "engine/rating.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

class Playouts {
public:
    static constexpr int total = 200;

    // Another board, or none, ends them and clears the tally.
    void follow(const std::optional<Board>& board) {
        if (board != board_) {
            *this = {};
            board_ = board;
        }
    }

    // Stops, or goes on. After the last game it begins again.
    void toggle() {
        if (played_ == total) {
            played_ = made_ = 0;
        }
        isRunning_ = !isRunning_ && board_ && canMove(*board_);
    }

    // Ignored unless it is the game that is awaited.
    void add(int game, bool madeGoal) {
        if (isRunning_ && game == played_ + 1) {
            made_ += madeGoal ? 1 : 0;
            isRunning_ = ++played_ < total;
        }
    }

    bool isRunning() const { return isRunning_; }
    int played() const { return played_; }
    int made() const { return made_; }
    Exponent goal() const { return milestoneOf(board_.value_or(Board{})); }

private:
    std::optional<Board> board_;
    int played_ = 0;
    int made_ = 0;
    bool isRunning_ = false;
};

} // namespace twenty48

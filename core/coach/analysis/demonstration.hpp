#pragma once

// Show me: where a move leads, and then where the best one does. Times are milliseconds on any one clock.

#include "coach/analysis/line_finder.hpp"
#include "coach/analysis/playback.hpp"
#include "coach/reason.hpp"

namespace twenty48 {

class Demonstration {
public:
    // The move is legal. Without one, the worst is shown.
    struct Subject {
        Board board;
        Rating rating;
        std::optional<Direction> move{};
    };

    // One picture: a line's first board, or the one after `position` moves of it.
    struct Frame {
        const Replay* line = nullptr;
        std::size_t position = 0;
        // The line's first move, and whether it follows a worse one's.
        Direction move = Direction::Up;
        bool isBetter = false;
    };

    Demonstration(const Subject& subject, bool playsAtOnce);

    // Starts again with another move, if that is legal.
    void choose(Direction move);
    void toggle() { playback_.toggle(); }
    void stepBack() { playback_.stepBack(); }
    void stepForward() { playback_.stepForward(); }
    void wake(double now);

    std::vector<LineFinder>& finders() { return finders_; }
    void takeAnswers();

    const Board& board() const { return board_; }
    const Rating& rating() const { return rating_; }
    Direction move() const { return move_; }
    Reason reasonFor(Direction move) const { return twenty48::reasonFor(board_, rating_, move); }
    // The tile that the move's risk speaks of, which its line begins with.
    std::optional<Spawn> fearedTile() const;
    bool isReady() const { return std::ranges::all_of(finders_, &LineFinder::isComplete); }
    bool hasFailed() const { return std::ranges::any_of(finders_, &LineFinder::hasFailed); }
    // Over the frames of both lines. It stands at the first until they are ready.
    const Playback& playback() const { return playback_; }
    Frame frame() const;

private:
    void setPace();

    Board board_;
    Rating rating_;
    bool playsAtOnce_;
    Direction move_ = Direction::Up;
    std::vector<LineFinder> finders_;
    Playback playback_{0, 0};
};

} // namespace twenty48

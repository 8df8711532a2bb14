#pragma once

// Plays a game as it happened: the position, the pace, and when the next move is due. Times are milliseconds on any
// one clock.

#include <cstddef>
#include <optional>

namespace twenty48 {

class Playback {
public:
    static constexpr double usualInterval = 250;

    Playback(std::size_t moves, double interval) : moves_(moves), interval_(interval) {}

    // Play or Pause. At the end, Play starts again.
    void toggle();
    void pause() { running_ = false; }
    void setInterval(double milliseconds) { interval_ = milliseconds; }
    // These three pause. Beyond the last position is the last.
    void goTo(std::size_t position);
    void stepBack() { goTo(position_ == 0 ? 0 : position_ - 1); }
    void stepForward() { goTo(position_ + 1); }
    // Moves, if that is due.
    void wake(double now);

    // Nothing while it is paused.
    std::optional<double> nextMoveAt() const;

    std::size_t moves() const { return moves_; }
    std::size_t position() const { return position_; }
    bool isRunning() const { return running_; }
    double interval() const { return interval_; }
    // Whether the move that led to this position is to be seen sliding.
    bool slides() const { return slides_; }

private:
    std::size_t moves_;
    double interval_;
    std::size_t position_ = 0;
    bool running_ = false;
    bool slides_ = false;
    // Nothing until the first wake after Play, which starts the clock.
    std::optional<double> lastMoveAt_;
};

} // namespace twenty48

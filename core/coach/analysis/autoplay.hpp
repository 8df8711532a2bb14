#pragma once

// Autoplay's controls and its pace. Whether it is running is the game's to say, since a move or a hidden tab stops it.
// Times are milliseconds on any one clock.

#include "coach/analysis/game_link.hpp"

#include <utility>

namespace twenty48 {

class Autoplay {
public:
    void followGame(const GameState& game) { game_ = game; }
    void followEngine(bool ready) { engineReady_ = ready; }

    // Only shows the controls: nothing moves, and no game is replaced, before Play or Step.
    void open() { open_ = true; }
    void close();
    void choosePlayer(std::string player) { player_ = std::move(player); }
    void setInterval(double milliseconds) { interval_ = milliseconds; }
    // Play or Pause. Play begins a new game if this one is over.
    void toggle();
    void step(double now);
    // Moves, if that is due.
    void wake(double now);

    Orders takeOrders() { return std::exchange(orders_, {}); }
    // Nothing while no move can be asked for.
    std::optional<double> nextMoveAt() const;

    bool isOpen() const { return open_; }
    bool isRunning() const { return game_.autoplaying; }
    const std::string& player() const { return player_; }
    double interval() const { return interval_; }
    // In an exercise, whoever has borrowed the board chooses the moves, and begins again.
    bool waitsForEngine() const { return player_ != "quick" && !engineReady_ && !game_.exercise; }
    bool canToggle() const { return game_.phase != Phase::Over || (!game_.pausedByHost && !game_.exercise); }
    bool canStep() const { return game_.phase == Phase::Playing && !waitsForEngine(); }

private:
    void move(double now);

    GameState game_;
    bool engineReady_ = false;
    bool open_ = false;
    std::string player_ = "expert";
    double interval_ = 250;
    std::optional<double> lastMoveAt_;
    Orders orders_;
};

} // namespace twenty48

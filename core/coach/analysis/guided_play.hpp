#pragma once

// Guided play. The game holds each of the player's moves, and this rules on it: a sound move is played, and a real
// mistake waits for the player's choice. A move waits for a rating that is on its way, but never for the engine to
// load.

#include "coach/analysis/game_link.hpp"
#include "coach/analysis/live_rating.hpp"
#include "coach/reason.hpp"

namespace twenty48 {

class GuidedPlay {
public:
    struct Warning {
        Board board;
        Rating rating;
        Direction move = Direction::Up;
        Reason fault;
    };

    void followGame(const GameState& game);
    // Whether a rating can be had: the engine is ready, and the level's model is there.
    void followEngine(bool ready) { engineReady_ = ready; }

    // Turning it off takes back a move that was warned of, and plays any that were waiting.
    void setOn(bool on);
    void takeBack() { answer(Order::Kind::DropHeldMoves); }
    void playOn() { answer(Order::Kind::PlayHeldMove); }

    void addOrders(Orders& orders);
    LiveRating& rating() { return rating_; }

    bool isOn() const { return on_; }
    const std::optional<Warning>& warning() const { return warning_; }
    // From a warning that was heeded until the board changes.
    bool hasTakenBack() const { return tookBack_; }
    // A move is waiting for its rating.
    bool isChecking() const { return game_.heldMove && !game_.warned; }
    bool hasFailed() const { return rating_.hasFailed(); }
    // Moves are let through for want of a rating.
    bool isBlind() const { return rating_.hasFailed() || (rating_.isWaiting() && !engineReady_); }

private:
    // What becomes of the game's held move, once that is decided.
    using Ruling = std::optional<Order::Kind>;

    void answer(Ruling ruling);
    void followBoard();
    Ruling judge(Direction move);

    GameState game_;
    bool engineReady_ = false;
    bool on_ = false;
    bool gameIsGuided_ = false;
    LiveRating rating_;
    std::optional<Warning> warning_;
    Ruling answer_;
    bool tookBack_ = false;
};

} // namespace twenty48

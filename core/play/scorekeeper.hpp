#pragma once

#include "play/controller.hpp"
#include "play/results.hpp"

namespace twenty48 {

// Follows one game, and says whether it counts and how it stands. Practice never counts, nor does anything from the
// moment that autoplay touches a game. Any other counts once it is long or over.
class Scorekeeper {
public:
    Scorekeeper() = default;
    Scorekeeper(GameId id, std::optional<Day> day) : id_(id), day_(day) {}

    // Call after every command. A result is noted as it begins to count, at each new largest tile, and when play stops.
    void follow(const Events& events, const Controller& controller, Moment now, Notes& notes);
    // The player has turned to another game, or is leaving the page.
    void leave(Moment now, Notes& notes);

    GameId id() const { return id_; }
    // Of a daily game.
    std::optional<Day> day() const { return day_; }
    // As of the player's last move, so help that comes after it changes nothing.
    const std::optional<GameResult>& result() const { return result_; }

private:
    void note(bool isDue, bool isOpen, Moment now, Notes& notes);

    GameId id_ = 0;
    std::optional<Day> day_;
    std::optional<GameResult> result_;
    bool hasMoved_ = false;
    bool hasNotedHelp_ = false;
};

} // namespace twenty48

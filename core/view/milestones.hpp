#pragma once

#include "play/controller.hpp"

namespace twenty48::view {

// Notices the moves that deserve a celebration, each once a game, however often it is undone and made again.
class Milestones {
public:
    struct Reached {
        bool largestTile = false;
        bool bestScore = false;
    };

    // Call after every command.
    Reached follow(const Events& events, const Controller& controller);
    // Whether this game has beaten an earlier best score, and still holds the best.
    bool holdsNewBest() const { return holdsNewBest_; }

private:
    enum class Best : std::uint8_t { Ahead, Beaten, First };

    Exponent largest_ = 0;
    std::uint32_t bestScore_ = 0;
    Best best_ = Best::Ahead;
    bool holdsNewBest_ = false;
};

} // namespace twenty48::view

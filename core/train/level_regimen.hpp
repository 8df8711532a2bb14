#pragma once

#include "levels/level.hpp"

namespace twenty48::train {

// How a level is learned.
struct Regimen {
    // Of 100,000 moves each, as the shipped file was made.
    std::uint64_t rounds = 0;
    int movesInGameStretch = 100;
    int badStartsToGameStretch = 4;
    // A bad start is the nearest to its goal of this many boards.
    int drawsForBadStart = 1;
    // Of a board's target, the share that comes from what then happened, and not from the next board's estimate.
    double lambdaInGame = 0.88;
    double lambdaAfterBadStart = 0.88;
    std::size_t lessonsPerMove = 1;
    // The first guess of how much less likely each later goal is, in logits.
    float fallPerGoal = 1.5F;
    // Learning every board upright spares lessons, but hides whether the large tiles are still in the player's home.
    bool turnsBoards = true;
};

constexpr Regimen regimenOf(Level level) {
    if (level == Level::Beginner) {
        return {.rounds = 1200, .lambdaInGame = 0.78, .lambdaAfterBadStart = 0.78, .turnsBoards = false};
    }
    if (level == Level::Casual) {
        return {.rounds = 900};
    }
    // Its moves are slow to make, and how a game ends has to reach back over thousands of them.
    return {.rounds = 500,
            .movesInGameStretch = 400,
            .badStartsToGameStretch = 14,
            .drawsForBadStart = 4,
            .lambdaInGame = 0.99,
            .lambdaAfterBadStart = 0.92,
            .lessonsPerMove = 3,
            .fallPerGoal = 3.5F};
}

} // namespace twenty48::train

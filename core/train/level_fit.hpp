#pragma once

// Learns a level's network from its players' games, by temporal differences.

#include "train/level_games.hpp"

#include <memory>

namespace twenty48::train {

class LevelFit {
public:
    LevelFit(Level level, Seed seed);

    // Plays about this many moves, and learns from recent ones. The pace is from 0 to 1.
    void train(int moves, float pace);

    const LevelGames& games() const { return games_; }
    std::string encodedModel() const;

private:
    struct Sample {
        Bitboard slid;
        // The chance, given that the next tile does not end the game.
        float target;
        std::uint8_t player;
    };

    levels::Features featuresOf(Bitboard slid) const;
    void addSamples(const Stretch& stretch);
    void learn(const Sample& sample, float rate);

    Level level_;
    Rng rng_;
    LevelGames games_;
    std::unique_ptr<levels::Network> network_;
    // Drawn from at random, since the boards of one stretch are too alike to be learned in a row.
    std::vector<Sample> recent_;
    std::size_t added_ = 0;
};

} // namespace twenty48::train

#pragma once

#include "engine/expert/endgame.hpp"
#include "engine/expert/network.hpp"
#include "train/start_boards.hpp"

namespace twenty48::train {

// Learns the network from nothing by TD(lambda), playing one move ahead. The only signal is that losing is bad.
//
// At each sum of the tiles, the mean error is taken away. The weights then need not say how far the game has come,
// which ranked tiles cannot tell them, but only which boards are better than others at the same point.
class NetworkTrainer {
public:
    explicit NetworkTrainer(Seed seed);
    // Goes on from an earlier result(), and lets the endgames play their puzzles. The network then learns what they are
    // worth, and so steers into them.
    NetworkTrainer(Seed seed, const std::vector<Trained>& earlier, const engine::Endgames& endgames);

    void train(std::uint64_t moves, const OnProgress& onProgress);

    // In the order of engine::Network's numbers.
    std::vector<Trained> result() const;

private:
    struct Step {
        engine::Features features;
        int sum;
        bool hasFullRow;
    };

    struct Episode {
        int stage = 0;
        Bitboard board = 0;
        int sum = 0;
        int lastSum = 0;
        // A new episode has no moves and no steps, so its first turn only restarts it.
        engine::Moves moves{};
        std::array<float, 4> bonuses{};
        std::array<engine::Features, 4> features{};
        std::vector<Step> steps;
    };

    void restart(Episode& episode);
    void lookAhead(Episode& episode) const;
    void advance(Episode& episode);
    void learn(const Episode& episode, float target);
    float score(const engine::Features& features) const;

    Rng rng_;
    const engine::Endgames* endgames_ = nullptr;
    StartBoards starts_;
    std::vector<Trained> weights_;
    // By half the sum of the tiles.
    std::vector<float> meanErrors_;
    std::array<float, engine::crowdingLevels> typicalScores_{};
    float rate_ = 0;
};

} // namespace twenty48::train

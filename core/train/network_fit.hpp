#pragma once

#include "engine/coach/network.hpp"
#include "train/starts.hpp"

namespace twenty48::train {

// Learns the coach's network from self-play, by temporal differences with a learning rate for each weight.
class NetworkFit {
public:
    explicit NetworkFit(Seed seed);

    // Plays and learns from about this many moves. The pace scales every learning rate, and starts at 1.
    void train(std::uint64_t moves, float pace);

    std::string encodedWeights() const;

private:
    struct Weight {
        float value = 0;
        // While a weight's errors agree in sign it learns at full speed, and as they cancel it slows.
        float errorSum = 0;
        float errorSize = 0;
    };

    struct Visit {
        Bitboard slid;
        // The logit of the best move, which a lapse did not play.
        float bestLogit;
        bool isLapse;
    };

    float logitOf(Bitboard slid) const;
    bool playEpisode();
    void learnEpisode(bool isLost, float pace);

    Rng rng_;
    engine::coach::Sharing sharing_;
    std::vector<Weight> weights_;
    Starts starts_;
    std::vector<Visit> episode_;
};

} // namespace twenty48::train

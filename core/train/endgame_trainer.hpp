#pragma once

#include "engine/expert/endgame.hpp"
#include "train/puzzle_table.hpp"

namespace twenty48::train {

// Teaches the endgame's weights to choose as the exact table does. The pupil plays, so it meets the boards that its
// own mistakes lead to, and each wrong order of two moves counts by the chance that it would cost.
class EndgameTrainer {
public:
    EndgameTrainer(const PuzzleTable& table, Seed seed);

    // A lower rate learns more slowly, but leaves smaller weights, which lose less in a tight packing.
    void train(std::uint64_t moves, float fullRate, const OnProgress& onProgress);

    const std::vector<Trained>& result() const { return weights_; }

private:
    struct Choice {
        Bitboard slid;
        float chance;
        engine::EndgameFeatures features;
    };

    struct Episode {
        Bitboard board = 0;
        int freeSum = 0;
        std::vector<Choice> choices;
    };

    void restart(Episode& episode);
    void lookAhead(Episode& episode) const;
    void advance(Episode& episode);
    // Returns the pupil's choice from before the lesson.
    std::size_t learn(const std::vector<Choice>& choices, std::size_t best);

    const PuzzleTable& table_;
    Rng rng_;
    std::vector<Trained> weights_;
    float rate_ = 0;
};

} // namespace twenty48::train

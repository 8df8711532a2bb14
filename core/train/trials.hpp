#pragma once

#include "engine/evidence.hpp"
#include "train/baseline.hpp"
#include "train/positions.hpp"

namespace twenty48::train {

// One move from one position, and what came of it. A playout is short: where it ends alive and short of the goal, the
// model's own opinion of that board stands for the rest.
struct Trial {
    engine::Evidence start;
    Direction move = Direction::Up;
    bool madeGoal = false;
    // With no best move if the game is over, or the goal is made.
    engine::Evidence end;
};

// Tries every move of positions from all stages: the hint's own, and what weaker players make of those and of new
// games.
class Trials {
public:
    // The model gives the baselines.
    Trials(const engine::Weights& weights, const engine::ChanceModel& model, const Baseline& baseline, Play play,
           Seed seed);

    void addPosition();
    // Some of the last positions of a weak player's game. Early chances are nearly all close to 1, but for these.
    void addEnding();
    // Crowded positions of a middling player's whole game, whose larger tiles make a crisis harder to get out of.
    void addCrises();

    const std::vector<Trial>& all() const { return trials_; }

private:
    Board hintsOwn(bool isEarly);
    Board nextPosition();
    void tryMoves(const Board& board);
    engine::Evidence evidenceOn(const Board& board, engine::Effort effort);

    const engine::ChanceModel& model_;
    const Baseline& baseline_;
    Play play_;
    Rng rng_;
    HintFollower follower_;
    // The random player is the first.
    std::vector<Mover> weaker_;
    Board lastEnd_;
    std::vector<Trial> trials_;
};

} // namespace twenty48::train

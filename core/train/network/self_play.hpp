#pragma once

// A network plays short stretches of the game, one move ahead, and each board that it meets gets a better estimate of
// its risk: the mean, over every new tile, of the best move's risk, corrected by how the stretch went on.

#include "engine/network/goal.hpp"
#include "engine/network/network.hpp"
#include "engine/score_cache.hpp"
#include "train/book/study.hpp"
#include "train/network/regimen.hpp"
#include "train/network/start_boards.hpp"

namespace twenty48::train {

struct Lesson {
    Bitboard slid;
    // Given that the next tile does not end the game.
    float risk;
    // Differences well below this do not matter.
    float grain;
};

class SelfPlay {
public:
    SelfPlay(const NetworkRegimen& regimen, std::uint64_t seed);

    // At least this many, shuffled. Where the study knows a board, its risk stands in for the network's.
    std::vector<Lesson> lessons(const engine::Network& network, const Study& study, std::size_t count);

private:
    // The best move after a new tile. Where there is none, `slid` is 0.
    struct Outcome {
        Bitboard spawned = 0;
        Bitboard slid = 0;
        float risk = 1;
        float odds = 0;
    };

    struct Step {
        Bitboard slid;
        float estimate;
        float meanOfNext;
        // The share of the next step's correction that reaches this one.
        float trace;
    };

    void playStretch();
    Outcome advance(Bitboard slid, bool isWild);
    Bitboard slip(const Outcome& best);
    void teach(std::vector<Lesson>& lessons);

    float riskOf(Bitboard slid);
    Outcome outcomeOf(Bitboard spawned, float odds);
    std::uint32_t goalSum() const { return 1U << goal_.tile(); }
    float draw() { return static_cast<float>(rng_.next() >> 40) / (1 << 24); }

    NetworkRegimen regimen_;
    Rng rng_;
    StartBoards starts_;
    // For each 16 of the sum: the risk that 15% of careful play's boards are below.
    std::vector<float> lowRisks_;
    const engine::Network* network_ = nullptr;
    const Study* study_ = nullptr;
    engine::ScoreCache risks_{12};
    engine::Goal goal_;
    std::vector<Step> steps_;
    std::vector<Outcome> outcomes_;
};

} // namespace twenty48::train

#pragma once

// A network plays short stretches of the game, and each board that it weighs gets a better estimate of its risk: the
// mean, over every new tile, of the best move's risk, corrected by how the stretch went on.
//
// It learns the risks of the player that it is. So it looks two moves ahead, and at last plays risky boards with the
// engine's search, which recovers from far more of them.

#include "engine/expert/likely_lines.hpp"
#include "engine/network/goal.hpp"
#include "engine/network/network.hpp"
#include "engine/score_cache.hpp"
#include "train/book/teacher.hpp"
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
    SelfPlay(const SelfPlay&) = delete;
    SelfPlay& operator=(const SelfPlay&) = delete;

    // At least this many, shuffled. Where the teacher knows a board, its risk stands in for the network's.
    std::vector<Lesson> lessons(const engine::Network& network, const Teacher& teacher, std::size_t count,
                                bool searches);

private:
    // The best move after a new tile. Where there is none, `slid` is 0.
    struct Outcome {
        Bitboard spawned = 0;
        Bitboard slid = 0;
        float risk = 1;
        float odds = 0;
    };

    struct Move {
        Bitboard slid = 0;
        float meanOfNext = 0;
    };

    struct Step {
        // The one that was played, and then its close rivals.
        std::array<Move, 4> moves;
        std::size_t count = 0;
        // The least risk of any move, as the step before counted on it.
        float estimate = 0;
        // The share of the next step's correction that reaches this one.
        float trace = 0;
    };

    void playStretch();
    Move lookInto(Bitboard slid, std::vector<Outcome>& outcomes);
    // The same board, with its best move after a search if it is worth one.
    Outcome reconsidered(const Outcome& expected);
    // Leaves the outcomes of the chosen move in outcomes_.
    Step choose(const Outcome& expected);
    Outcome advance(const Outcome& now, bool isWild);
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
    const Teacher* teacher_ = nullptr;
    engine::ScoreCache risks_{12};
    bool searches_ = false;
    engine::ExpertJudge judge_;
    engine::LikelyLines search_;
    // While the last board was searched, the risks that this found stand in for those at sight.
    bool isSearched_ = false;
    engine::Goal goal_;
    std::vector<Step> steps_;
    std::vector<Outcome> outcomes_;
    std::vector<Outcome> rivalOutcomes_;
};

} // namespace twenty48::train

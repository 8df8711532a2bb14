#pragma once

// Ratings beside what happens when the hint is followed.

#include "engine/adviser.hpp"
#include "train/playout.hpp"

namespace twenty48::train {

struct Tenth {
    std::uint32_t positions = 0;
    std::uint32_t games = 0;
    double chanceSum = 0;
    double successes = 0;

    double rated() const { return chanceSum / positions; }
    double observed() const { return successes / games; }
};

struct Tally {
    std::uint32_t count = 0;
    std::uint32_t of = 0;

    void add(bool counts) {
        count += counts ? 1 : 0;
        ++of;
    }
};

struct Findings {
    std::array<Tenth, 10> tenths;
    // Over the moves that checkMoves played on from.
    std::uint32_t moves = 0;
    double errorSum = 0;
    // Graded a mistake or a blunder, of the moves that cost 20 points or more, and of those that cost 3 or less.
    Tally costly;
    Tally cheap;
    // Hints that risk the game where another move risks less, and those of them that playouts show to be worse.
    Tally risky;
    std::vector<Board> fatal;
};

class Calibration {
public:
    struct Setup {
        engine::Effort effort = engine::Effort::Normal;
        // From each move that is played on from.
        std::uint32_t games = 1;
        // A tenth stops at this many positions, so that the time goes to the rare ones.
        std::uint32_t quota = 1;
        // A playout stops after about this many moves, and counts by its rating there. 0 plays on to the goal.
        std::uint32_t horizon = 0;
    };

    Calibration(const engine::Weights& weights, const Setup& setup, Seed seed)
        : setup_(setup), adviser_(weights, setup.effort), rng_(seed) {}

    // Plays on from the best move and from any legal one in turn, and sorts them by their chances.
    void checkTenths(const Board& board);
    // Plays on from every move.
    void checkMoves(const Board& board);
    // Plays on only where the hint takes a risk that it need not.
    void checkHint(const Board& board);

    const Findings& findings() const { return findings_; }

private:
    Tenth& tenthOf(double chance);
    // The share of the games that make the goal.
    double playOn(const Board& board, Direction direction, std::uint32_t games);
    double record(const Board& board, Direction direction, double chance);

    Setup setup_;
    engine::Adviser adviser_;
    Rng rng_;
    Findings findings_;
};

} // namespace twenty48::train

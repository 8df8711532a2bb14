#pragma once

// Chooses drills among the positions that it is offered. docs/practice.md has the method.

#include "coach/practice/drill.hpp"
#include "engine/adviser.hpp"
#include "train/beginner.hpp"
#include "train/positions.hpp"

namespace twenty48::train {

struct ConfirmedDrill {
    practice::Drill drill;
    // In the playouts that had no part in choosing it.
    Lead lead;
};

// How many positions came how far.
struct DrillFunnel {
    std::uint32_t rated = 0;
    std::uint32_t clear = 0;
    std::uint32_t screened = 0;
};

class DrillMaker {
public:
    // A set is one theme at one level.
    DrillMaker(const engine::Weights& weights, std::size_t setSize, Seed seed);

    // For a board that has a move. Whether it was taken.
    bool offer(const Board& board);

    std::size_t missing() const;
    // By level, then theme, and within a set the widest lead first.
    std::vector<ConfirmedDrill> drills() const;
    const DrillFunnel& funnel() const { return funnel_; }

private:
    std::vector<ConfirmedDrill>& setOf(const practice::Drill& drill);
    bool isClearlyBest(const practice::Drill& drill);

    std::size_t setSize_;
    Rng rng_;
    Mover proposer_;
    engine::Adviser adviser_;
    std::array<std::vector<ConfirmedDrill>, practice::levelCount * practice::themeNames.size()> sets_;
    DrillFunnel funnel_;
};

} // namespace twenty48::train

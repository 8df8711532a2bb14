#pragma once

// Chooses drills among the positions that it is offered. docs/practice.md has the method.

#include "coach/practice/drill.hpp"
#include "train/beginner.hpp"
#include "train/sets.hpp"

namespace twenty48::train {

struct ConfirmedDrill {
    practice::Drill drill;
    // In the playouts that had no part in choosing it, by the beginner for whom it is least.
    Lead lead;
};

// How many positions came how far.
struct DrillFunnel {
    std::uint32_t explained = 0;
    std::uint32_t screened = 0;
};

class DrillMaker {
public:
    // A set is one theme at one level.
    DrillMaker(const std::vector<practice::Drill>& kept, std::size_t setSize, Seed seed);

    // For a board that has a move. Whether it was taken.
    bool offer(const Board& board);

    std::size_t missing() const;
    // The new ones, by level, then theme, and within a set the widest lead first.
    std::vector<ConfirmedDrill> drills() const;
    const DrillFunnel& funnel() const { return funnel_; }

private:
    GrowingSet<ConfirmedDrill>& setOf(const practice::Drill& drill);
    // Nothing unless the move fits a set that is not full.
    std::optional<practice::Drill> drillOf(const Board& board, Direction best);
    // Nothing unless it leads for every beginner.
    std::optional<Lead> clearLead(const practice::Drill& drill, int playouts, double leastErrors);

    std::size_t setSize_;
    Rng rng_;
    // Players who all have to choose the answer, the quickest first.
    std::array<std::unique_ptr<engine::Player>, 3> proposers_;
    std::array<GrowingSet<ConfirmedDrill>, practice::levelCount * practice::themeNames.size()> sets_;
    DrillFunnel funnel_;
};

} // namespace twenty48::train

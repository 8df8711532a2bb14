#pragma once

// Turns an outlook into the chance of making the milestone tile.
//
// The outlook knows the danger of the next few hundred moves, and nothing of how far off the milestone is. So there
// is one curve from outlook to chance for each milestone and each of a series of distances from it:
//   chance = logistic(ceiling) * logistic(slope * logit(outlook) + offset)

#include "rules/board.hpp"

namespace twenty48::engine {

// By how much the tiles' sum falls short of the milestone.
inline constexpr std::array distances{-256, -64,  -16,  0,    32,   64,   128,  256,  384,  512,
                                      768,  1024, 1536, 2048, 3072, 4096, 6144, 8192, 16384};
// Higher milestones use this one's curves.
inline constexpr Exponent highestFittedMilestone = 15;
inline constexpr std::size_t curveCount = (highestFittedMilestone - winningExponent + 1) * distances.size();

struct Curve {
    double ceiling = 0;
    double slope = 0;
    double offset = 0;

    double chanceAt(double outlookLogit) const;
};

using Curves = std::array<Curve, curveCount>;

// Where a board lies between two neighbouring curves.
struct Stage {
    std::size_t nearer = 0;
    double shareOfFurther = 0;

    Curve curveIn(const Curves& curves) const;
};

Stage stageOf(const Board& board);

// The ones that `twenty48 fit-coach chances` made.
extern const Curves fittedCurves;

} // namespace twenty48::engine

#pragma once

// Why a move is good or bad. The rating only chooses which fact to tell: every reason is checked against the rules,
// and is true of the position whatever the rating says.

#include "engine/rating.hpp"

namespace twenty48 {

enum class ReasonKind : std::uint8_t {
    Blocked,
    OnlyMove,
    MakesMilestone,
    // Against the move. `number` is a percentage of the spawns.
    EndsGame,
    RisksGame,
    RisksCorner,
    // Against the move, and not true of the best one.
    LeavesCorner,
    LeavesEdge,
    PartsLargeTiles,
    SplitsPair,
    MissesMerge,
    LeavesLessRoom,
    LeavesLessOrder,
    MergesNothing,
    // For the move.
    AvoidsRisk,
    TakesCorner,
    Merges,
    LinesUpPair,
    KeepsCorner,
    MergesPairs,
    KeepsEdge,
    KeepsMostOrder,
    // Neither.
    LeavesRoom,
};

struct Reason {
    ReasonKind kind = ReasonKind::Blocked;
    // The tile that it speaks of, by value, or 0.
    std::uint32_t tile = 0;
    // A percentage, a count, or a second tile's value.
    std::uint32_t number = 0;

    bool operator==(const Reason&) const = default;
};

// By indexOf(direction).
std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating);

Message messageOf(const Reason& reason);

// "87%". Only a certainty is shown as 0% or 100%: the rest of each end is "<1%" or ">99%".
std::string describeChance(double chance);

} // namespace twenty48

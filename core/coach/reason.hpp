#pragma once

// Why a move is good or bad. The grade only chooses which fact to tell, a fault or a merit. Each fact is checked
// against the rules.

#include "coach/grade.hpp"
#include "rules/spawn.hpp"

#include <vector>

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
    BuriesTile,
    MissesMerge,
    LeavesLessRoom,
    LeavesLessOrder,
    MergesNothing,
    // Against the move, where the rules show no fault: the search found it.
    PlaysOutWorse,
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
    // The tiles that it speaks of, on the board before the move and after its slide. Bit n is cell n.
    std::uint16_t cellsBefore = 0;
    std::uint16_t cellsAfter = 0;

    bool operator==(const Reason&) const = default;
};

// By indexOf(direction).
std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating);

// One or two things that a legal move does, to go with a hint. A risk of ending the game is always among them.
std::vector<Reason> reasonsToPlay(const Board& board, Direction direction);

// For a reason that is a risk, the likeliest new tile that makes it come true.
std::optional<Spawn> fearedSpawn(const Board& board, Direction direction, const Reason& reason);

Message messageOf(const Reason& reason);

} // namespace twenty48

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
    // Risks, with a percentage as `number`. The first two may be told of any move, and the rest are faults.
    EndsGame,
    RisksGame,
    RisksGameSoon,
    RisksCorner,
    // Against the move, and not true of the best one.
    LeavesCorner,
    SwitchesCorner,
    MissesCorner,
    ShutsOutOfCorner,
    LeavesEdge,
    MissesEdge,
    MissesRowLock,
    MissesColumnLock,
    LeavesGapInRow,
    LeavesGapInColumn,
    LeavesGapBeside,
    MissesMerge,
    MergesTooSoon,
    MergesInHaste,
    SplitsPair,
    MissesPair,
    BreaksChain,
    MissesChain,
    MissesQuickerWay,
    LeavesTwinsApart,
    PartsLargeTiles,
    LeavesApart,
    BuriesTile,
    LeavesBuried,
    LeavesWedge,
    LeavesNoPair,
    LeavesLessRoom,
    // Against the move in general, where the rules show nothing that a player could point at.
    LeavesLessOrder,
    PlaysOutWorse,
    // For the move.
    AvoidsRisk,
    TakesCorner,
    Merges,
    LinesUpPair,
    KeepsCorner,
    Joins,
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
    // The tiles that it speaks of, on the board before the move and after its slide. Bit n is cell n. For something
    // that the move misses, they are the tiles that the best move would have used.
    std::uint16_t cellsBefore = 0;
    std::uint16_t cellsAfter = 0;
    // A third tile's value, or 0.
    std::uint32_t otherTile = 0;

    bool operator==(const Reason&) const = default;
};

// By indexOf(direction).
std::array<Reason, 4> reasonsFor(const Board& board, const Rating& rating);

inline Reason reasonFor(const Board& board, const Rating& rating, Direction direction) {
    return reasonsFor(board, rating)[indexOf(direction)];
}

// One or two things that a legal move does, to go with a hint. A risk of ending the game is always among them.
std::vector<Reason> reasonsToPlay(const Board& board, Direction direction);

// For a reason that is a risk, the likeliest new tile that makes it come true.
std::optional<Spawn> fearedSpawn(const Board& board, Direction direction, const Reason& reason);

Message messageOf(const Reason& reason);

} // namespace twenty48

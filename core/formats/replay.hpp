#pragma once

#include "play/record.hpp"
#include "rules/result.hpp"
#include "rules/spawn.hpp"

#include <optional>
#include <vector>

namespace twenty48 {

// A move and its spawn, with the board and score that they led to.
struct Step {
    Direction direction = Direction::Up;
    Spawn spawn;
    Board board;
    std::uint32_t score = 0;

    bool operator==(const Step&) const = default;
};

// The line of play that stands: undone moves are left out. Every step in it follows the rules.
struct Replay {
    Board start;
    std::vector<Step> steps;
    // Other sites' replays have no seed.
    std::optional<Seed> seed;
    bool practice = false;
    std::uint32_t undos = 0;
    bool assisted = false;

    // Position 0 is the start, and position n follows n moves.
    const Board& boardAt(std::size_t position) const { return position == 0 ? start : steps[position - 1].board; }
    std::uint32_t scoreAt(std::size_t position) const { return position == 0 ? 0 : steps[position - 1].score; }
    const Board& lastBoard() const { return boardAt(steps.size()); }
    std::uint32_t score() const { return scoreAt(steps.size()); }

    // Adds a step. If the rules forbid it, says why and changes nothing.
    std::optional<Error> play(Direction direction, Spawn spawn);

    bool operator==(const Replay&) const = default;
};

// Plays the record again. It has to come from a game, or from decodeRecord.
Replay replayOf(const Record& record);

} // namespace twenty48

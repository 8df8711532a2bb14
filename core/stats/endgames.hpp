#pragma once

// The trainer's results, as counts. The text of `twenty48:endgames` is {ENDGAME: {VISIT: [tries, made, moves, best
// moves]}}. Each visit has counts of its own, which only grow, so copies merge in any order.

#include <cstdint>
#include <map>
#include <span>
#include <string>

namespace twenty48::stats {

struct EndgameCounts {
    std::uint32_t tries = 0;
    std::uint32_t made = 0;
    std::uint32_t moves = 0;
    std::uint32_t bestMoves = 0;

    bool operator==(const EndgameCounts&) const = default;
};

// By an endgame's key.
using EndgameResults = std::map<std::string, EndgameCounts>;

// Empty when there are no results.
std::string endgameNote(const EndgameResults& results, std::uint32_t visit);
std::string mergeEndgames(std::span<const std::string> copies);
// Over all visits.
EndgameResults sumEndgames(std::span<const std::string> copies);

} // namespace twenty48::stats

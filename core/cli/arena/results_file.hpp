#pragma once

// The text that keeps a run's games, one a line. docs/arena.md gives the fields.

#include "cli/arena/match.hpp"

namespace twenty48::arena {

// Games that were played under one setup, each seed once.
struct Results {
    std::string setup;
    std::map<Seed, GameResult> games;

    // Refuses another setup, and a different game for a seed that is already here.
    std::optional<Error> add(std::string_view gameSetup, const GameResult& game);
};

// Names all that decides a game besides its seed. `contestant` is the player with its effort or depth.
std::string describeSetup(std::string_view contestant, const Match& match);

// The end of a setup, which names the starts and the goal, and that goal, or 0.
std::string_view matchIn(std::string_view setup);
std::uint32_t untilIn(std::string_view setup);

// Ends with a newline.
std::string resultLine(std::string_view setup, const GameResult& game);

// Adds a file's games, in any encoding and with any line ends. Returns how many of its bytes to keep: all but a last
// line that has no end, and is the start of what resultLine writes.
Result<std::size_t> readResults(std::string_view bytes, Results& results);

} // namespace twenty48::arena

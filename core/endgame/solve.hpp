#pragma once

// The exact chances on one board, for the `solve` command and the npm package.

#include "endgame/table.hpp"
#include "rules/result.hpp"

namespace twenty48::endgame {

// At least one of the two.
struct Rules {
    // A tile's value, or 0.
    std::uint32_t target = 0;
    // A formation's name. Without one, no wall may move.
    std::string_view formation{};
};

struct Answer {
    Exponent target = 0;
    MoveChances chances;
    std::uint64_t positions = 0;
};

// A minute or two of work.
inline constexpr double mostBoards = 4e9;

// What is wrong with the rules, whatever the board.
std::optional<Error> faultOf(const Rules& rules);

// Refuses at once a board that is not in the formation, and a puzzle that is too large.
Result<Answer> solve(const Board& board, const Rules& rules, const std::function<void(double)>& onProgress = {});

} // namespace twenty48::endgame

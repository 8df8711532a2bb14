#pragma once

// What the adviser thinks of one position. This is plain data: adviser.hpp computes it, and docs/coach-method.md says
// how.

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/result.hpp"

#include <optional>
#include <string>

namespace twenty48 {

// The player whose moves are the hints, and whose chances a rating gives.
inline constexpr std::string_view ratedPlayer = "expert";

// Hints make 2048 from almost any early board, so that goal would not tell the moves apart.
inline constexpr Exponent firstGoal = winningExponent + 1;

struct MoveRating {
    // Of making the goal tile, when the hint is followed after this move. It is 0 only if the next tile ends the game.
    double chance = 0;

    auto operator<=>(const MoveRating&) const = default;
};

struct Rating {
    Exponent milestone = firstGoal;
    // By indexOf(direction), and nothing where that is blocked.
    std::array<std::optional<MoveRating>, 4> moves;

    const std::optional<MoveRating>& of(Direction direction) const { return moves[indexOf(direction)]; }
    // The hint. Nothing when the game is over.
    std::optional<Direction> best() const;
    // After the best move, and 0 when the game is over.
    double chance() const;

    bool operator==(const Rating&) const = default;
};

// The goal tile: twice the largest that the next move can leave, and firstGoal at least. A tile that is one move away
// would make a poor goal, since it says nothing of what becomes of the board.
Exponent milestoneOf(const Board& board);

// Chances are whole numbers of this, which the text form keeps.
inline constexpr double chanceStep = 1e-6;
double roundedShare(double share);

// One line for the worker to send: the goal's exponent, then for each direction its chance in millionths, or -.
std::string encodeRating(const Rating& rating);
Result<Rating> decodeRating(std::string_view text);

} // namespace twenty48

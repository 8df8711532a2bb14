#pragma once

// What the adviser thinks of one position. This is plain data: adviser.hpp computes it, and docs/coach-method.md says
// how.

#include "levels/level.hpp"
#include "rules/direction.hpp"
#include "rules/result.hpp"

#include <optional>
#include <string>

namespace twenty48 {

// The player whose moves are the hints.
inline constexpr std::string_view ratedPlayer = "expert";

inline constexpr Exponent firstGoal = firstGoalOf(Level::Expert);

struct MoveRating {
    // That a player of the level makes the goal tile after this move. It is 0 only if the next tile ends the game.
    double chance = 0;
    // It is proved from the rules, and not estimated.
    bool isExact = false;

    auto operator<=>(const MoveRating&) const = default;
};

struct Rating {
    Level level = Level::Expert;
    Exponent milestone = firstGoal;
    // By indexOf(direction), and nothing where that is blocked.
    std::array<std::optional<MoveRating>, 4> moves;
    // For the expert: the chance after a move that has no risk.
    double baseline = 1;

    const std::optional<MoveRating>& of(Direction direction) const { return moves[indexOf(direction)]; }
    // The hint. Nothing when the game is over.
    std::optional<Direction> best() const {
        const auto found = std::max_element(moves.begin(), moves.end());
        return *found ? std::optional(allDirections[found - moves.begin()]) : std::nullopt;
    }
    // After the best move, and 0 when the game is over.
    double chance() const { return std::max_element(moves.begin(), moves.end())->value_or(MoveRating{}).chance; }

    bool operator==(const Rating&) const = default;
};

inline Exponent milestoneOf(const Board& board) {
    return goalOf(Level::Expert, board);
}

// Chances are whole numbers of this, which the text form keeps.
inline constexpr double chanceStep = 1e-6;

constexpr std::uint32_t millionths(double share) {
    return static_cast<std::uint32_t>(((2 * std::clamp(share, 0.0, 1.0) * 1e6) + 1) / 2);
}

constexpr double roundedShare(double share) {
    return millionths(share) / 1e6;
}

// The expert's rating as one line for the worker to send: the goal's exponent, then for each direction its chance in
// millionths, with = before an exact one, or -. A baseline below 1 comes last.
std::string encodeRating(const Rating& rating);
Result<Rating> decodeRating(std::string_view text);

} // namespace twenty48

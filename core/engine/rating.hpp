#pragma once

// What the coach thinks of one position. This is plain data: rating/rate.hpp computes it, and docs/coach-method.md
// says how.

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/result.hpp"

#include <optional>
#include <string>

namespace twenty48 {

// The player whose chances a rating gives. `twenty48 arena --player coach` runs it.
inline constexpr std::string_view ratedPlayer = "coach";

struct MoveRating {
    // Of making the milestone tile, when ratedPlayer plays on after this move. From 0 to 1.
    double chance = 0;
    // How long the game should last after this move, from 0 (it ends at once) towards 1 (a thousand moves or more).
    // Grades use it, since it still tells moves apart when the milestone is far off.
    double outlook = 0;

    auto operator<=>(const MoveRating&) const = default;
};

struct Rating {
    Exponent milestone = winningExponent;
    // By indexOf(direction), and nothing where that is blocked.
    std::array<std::optional<MoveRating>, 4> moves;

    const std::optional<MoveRating>& of(Direction direction) const { return moves[indexOf(direction)]; }
    // Nothing when the game is over.
    std::optional<Direction> best() const;
    // After the best move, and 0 when the game is over.
    double chance() const;
    // The costOf going from the best move's outlook to this one's, and 0 for a blocked direction.
    double costOf(Direction direction) const;

    bool operator==(const Rating&) const = default;
};

// 2048, or twice the largest tile once that is made.
constexpr Exponent milestoneOf(const Board& board) {
    return std::max(winningExponent, static_cast<Exponent>(board.largest() + 1));
}

// The share of the odds, outlook / (1 - outlook), that a fall in outlook gives up: 0.5 halves them. It weighs a fall
// alike on a safe early board and on a crowded late one. A rise costs 0.
double costOf(double outlook, double lowerOutlook);

// Rounds to the millionths that the text form keeps.
double roundedShare(double share);

// One line for the worker to send: the milestone's exponent, then for each direction CHANCE/OUTLOOK in millionths, or
// -.
std::string encodeRating(const Rating& rating);
Result<Rating> decodeRating(std::string_view text);

} // namespace twenty48

#pragma once

// A grade follows from two figures as they are shown, the best move's and the move's own, and from nothing else.

#include "engine/rating.hpp"

namespace twenty48 {

// From best to worst.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

constexpr std::string_view nameOf(Grade grade) {
    constexpr std::array<std::string_view, 5> names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(grade)];
}

constexpr bool isFault(Grade grade) {
    return grade >= Grade::Inaccuracy;
}

// A chance as it is shown, in whole percent. Only a certainty is 0 or 100.
int figureOf(double chance);

// "87%".
std::string describeChance(double chance);

// Good or worse, for a change in chance.
Grade gradeOfFall(double chance, double lowerChance);

// For a legal direction.
Grade gradeOf(const Rating& rating, Direction direction);

// Whichever legal move is played, the chance hardly changes. False when there is no choice, or no move.
bool nothingHangs(const Rating& rating);

// The share of the best move's odds, chance / (1 - chance), that a direction gives up: 0.5 halves them. It weighs a
// fall alike in good times and bad. What lies beyond the figures of 1% and 99% is not counted. A blocked direction
// costs 0.
double costOf(const Rating& rating, Direction direction);

} // namespace twenty48

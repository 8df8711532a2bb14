#pragma once

#include "review/rating.hpp"

namespace twenty48 {

// From best to worst.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

// The least cost, in outlook, that earns each grade.
inline constexpr double inaccuracyCost = 0.04;
inline constexpr double mistakeCost = 0.08;
inline constexpr double blunderCost = 0.16;

constexpr std::string_view nameOf(Grade grade) {
    constexpr std::array<std::string_view, 5> names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(grade)];
}

// For a legal direction.
inline Grade gradeOf(const Rating& rating, Direction direction) {
    const double cost = rating.costOf(direction);
    if (cost < inaccuracyCost) {
        return rating.of(direction) == rating.of(rating.best().value_or(direction)) ? Grade::Best : Grade::Good;
    }
    return cost < mistakeCost ? Grade::Inaccuracy : cost < blunderCost ? Grade::Mistake : Grade::Blunder;
}

} // namespace twenty48

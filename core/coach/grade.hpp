#pragma once

#include "engine/rating.hpp"

namespace twenty48 {

// From best to worst.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

constexpr std::string_view nameOf(Grade grade) {
    constexpr std::array<std::string_view, 5> names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(grade)];
}

// Good or worse, for a change in outlook.
Grade gradeOfFall(double outlook, double lowerOutlook);

// For a legal direction.
Grade gradeOf(const Rating& rating, Direction direction);

} // namespace twenty48

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twenty48 {

// Clockwise from up. Records store these numbers, so they never change.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"up", "right", "down", "left"};
    return names[indexOf(direction)];
}

constexpr std::optional<Direction> parseDirection(std::string_view name) {
    for (const Direction direction : allDirections) {
        if (nameOf(direction) == name) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace twenty48

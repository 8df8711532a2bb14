#pragma once

// The level of a rating, as the commands take it and tell it.

#include "cli/command.hpp"
#include "levels/level.hpp"

namespace twenty48::cli {

inline Option levelOption(std::string_view help, std::string_view fallback = {}) {
    return {"level", "LEVEL", help, fallback, Choices(levelNames.begin(), levelNames.end())};
}

// "a casual player".
constexpr const char* playerAt(Level level) {
    constexpr std::array players{"a beginner", "a casual player", "a strong player", "a player who follows every hint"};
    return players[static_cast<std::size_t>(level)];
}

} // namespace twenty48::cli

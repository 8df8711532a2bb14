#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The cells of a typed or exported board.
namespace twenty48::formats {

// Makes typographic spaces, dashes, dots and box lines plain, and turns 16,384 and the like into 16384.
std::string plainText(std::string_view text);

// The first of bar, tab, semicolon and comma that parts the line, or else a space.
char separatorOf(std::string_view line);

// Without their quotes, padding and the marks round a new tile.
std::vector<std::string_view> cellsOf(std::string_view line);

// Zero for every way of writing an empty cell, and nothing for a word.
std::optional<std::uint32_t> numberIn(std::string_view cell);

// Nothing when no tile has this value. Zero is the empty cell.
std::optional<Exponent> exponentOf(std::uint32_t value);

} // namespace twenty48::formats

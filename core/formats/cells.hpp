#pragma once

#include "rules/board.hpp"

#include <optional>
#include <string_view>
#include <vector>

// The cells of a typed or exported board, in plain text.
namespace twenty48::formats {

using Cells = std::vector<std::string_view>;

// Cells that were written together: on one line, or between one pair of brackets.
struct Row {
    std::size_t line = 0;
    // Without their quotes, padding and the marks round a new tile.
    Cells cells;
    char separator = ' ';
    // It had a bar at each end, as a drawn table has.
    bool isBordered = false;

    bool hasBars() const { return separator == '|'; }
    // The cells that are not blank.
    Cells filled() const;
};

// Parts the text at the first of bar, semicolon, tab, comma and ampersand that it holds, or else at spaces.
Row rowOf(std::string_view text);

// A run of dots, dashes or underscores.
bool isEmptyMark(std::string_view cell);

// Reads 2048, 2048.0, 2.048e+03, 2k and 2^11 alike. Zero for every way of writing an empty cell, and nothing for a
// word.
std::optional<std::uint32_t> numberIn(std::string_view cell);

// Nothing when no tile has this value. Zero is the empty cell.
std::optional<Exponent> exponentOf(std::uint32_t value);

bool isNumber(std::string_view cell);
bool isValue(std::string_view cell);
bool isExponent(std::string_view cell);
// As a value, an exponent or an empty cell.
bool couldBeTile(std::string_view cell);

} // namespace twenty48::formats

#pragma once

#include "rules/result.hpp"

#include <string_view>
#include <vector>

namespace twenty48::formats {

// Cells that were written together: on one line, or between one pair of brackets.
struct Row {
    std::size_t line = 0;
    std::vector<std::string_view> cells;
    char separator = ' ';

    bool hasBars() const { return separator == '|'; }
};

using Rows = std::vector<Row>;

// The rows of a board in plain text, without titles, rules, margins and padding. None when the text has no numbers.
Result<Rows> findRows(std::string_view text);

} // namespace twenty48::formats

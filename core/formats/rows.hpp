#pragma once

#include "formats/lines.hpp"

// The last step in reading rows: which lines and columns are the board. Where that is unclear, it is refused.
namespace twenty48::formats {

// Without titles, rules, headers and padding. None when no line is surely a row.
Result<Lines> chooseRows(Lines lines);

// Takes blank margins and the rows' numbers off four rows.
Result<Lines> chooseColumns(Lines rows);

} // namespace twenty48::formats

#pragma once

#include "formats/lines.hpp"

// The second step in reading rows: what the lines round a line say about it.
namespace twenty48::formats {

// Tells rules and padding from empty rows where the drawing shows which they are, and takes off the rows' names.
void readTableMarks(Lines& lines);

// 0 1 2 3 or 1 2 3 4, as rows and columns are numbered.
bool isIndex(const Cells& cells);

} // namespace twenty48::formats

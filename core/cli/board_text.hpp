#pragma once

#include "formats/form.hpp"

namespace twenty48::cli {

// The tiles, and the form that they were read in, so that a misreading shows.
void printBoard(const BoardReading& reading);

} // namespace twenty48::cli

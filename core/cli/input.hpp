#pragma once

#include "rules/board.hpp"
#include "rules/result.hpp"

#include <string>

namespace twenty48::cli {

// The bytes of a file, or of standard input for "-". More than 8 MB is refused without reading on.
Result<std::string> readFile(const std::string& path);

// A BOARD|FILE operand.
Result<Board> readBoardArgument(const std::string& argument);

} // namespace twenty48::cli

#pragma once

#include "formats/form.hpp"
#include "formats/replay.hpp"
#include "formats/verify.hpp"
#include "rules/result.hpp"

#include <string>

namespace twenty48::cli {

// The bytes of a file, or of standard input for "-". More than 8 MB is refused without reading on.
Result<std::string> readFile(const std::string& path);

// With the cause that errno holds.
Error cannotRead(const std::string& path);
Error tooLarge(const std::string& path, std::size_t limit);

// These take an operand that names a file or standard input, or else is the board or the replay itself.
Result<BoardReading> readBoardArgument(const std::string& argument);
Result<Replay> readReplayArgument(const std::string& argument);
Result<Verified> verifyArgument(const std::string& argument);

} // namespace twenty48::cli

#pragma once

#include <string>
#include <string_view>

namespace twenty48::formats {

// A typed or exported board without its typography, line for line: fancy spaces, dashes, dots and box lines become
// plain, a forum's tags go, and 16,384 and the like become 16384.
std::string plainText(std::string_view text);

} // namespace twenty48::formats

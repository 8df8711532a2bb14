#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twenty48::arena {

std::string_view trim(std::string_view text);

// Empty pieces count.
std::vector<std::string_view> split(std::string_view text, char separator);

// Safe for a terminal and for a field of a results line: ASCII without control characters, cut to about `limit`.
std::string printable(std::string_view text, std::size_t limit);

} // namespace twenty48::arena

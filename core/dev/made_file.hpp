#pragma once

#include "rules/result.hpp"

#include <functional>
#include <string>

namespace twenty48::cli {

// The file is tried before the long work of `make`, and written after it, so that neither a bad path nor Ctrl+C
// loses anything. Gives the size.
Result<std::size_t> writeMadeFile(const std::string& path, const std::function<std::string()>& make);

} // namespace twenty48::cli

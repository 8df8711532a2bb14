#pragma once

// Slow to compile, so include it only in the .cpp files that build JSON, and hand the text on.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace twenty48 {

// Its fields stay in the order in which they were given.
using Json = nlohmann::ordered_json;

template <typename T> Json orNull(const std::optional<T>& maybe) {
    return maybe ? Json(*maybe) : Json();
}

// On one line. Bytes that are not UTF-8 become U+FFFD, and infinities and NaN become null.
// Fractions get ten significant digits, since the builds' maths libraries differ beyond those.
std::string jsonText(Json value);

} // namespace twenty48

#include "formats/form.hpp"

namespace twenty48 {

std::string_view nameOf(Form form) {
    constexpr std::array names{"code", "values", "exponents", "savedGame", "replay", "walls"};
    return names[static_cast<std::size_t>(form)];
}

Message describe(Form form) {
    constexpr std::array codes{"read.asCode",      "read.asValues", "read.asExponents",
                               "read.asSavedGame", "read.asReplay", "read.asWalls"};
    return {codes[static_cast<std::size_t>(form)]};
}

} // namespace twenty48

#pragma once

#include "record/outcome.hpp"

#include <string>
#include <string_view>

namespace twenty48 {

inline constexpr std::size_t largestVerifiedInput = std::size_t{8} << 20;

// What a record, or another site's replay, shows.
struct Verified {
    Outcome outcome;
    // Another site's replay has none: its author could have chosen every tile.
    std::optional<Seed> seed;
    bool practice = false;
    bool hinted = false;
    bool autoplayed = false;

    bool assisted() const { return hinted || autoplayed || outcome.undos > 0; }
};

// Takes the bytes as people save them: in any encoding that the readers know, perhaps inside a link.
Result<Verified> verify(std::string_view bytes);

} // namespace twenty48

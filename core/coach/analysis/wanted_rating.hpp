#pragma once

#include "engine/rating.hpp"

namespace twenty48 {

// A tool's wish for one board's rating. The Analysis asks for it and fills it in; dropping it withdraws the request.
struct WantedRating {
    Board board;
    // The Analysis sets it.
    Level level = Level::Expert;
    // That of the request under way, or 0.
    std::uint32_t id = 0;
    // The engine gave no rating. It is not asked again until something has changed.
    bool failed = false;
    std::optional<Rating> rating{};
};

} // namespace twenty48

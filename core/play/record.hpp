#pragma once

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/rng.hpp"

#include <optional>
#include <vector>

namespace twenty48 {

// Something that the player did and that changed the board. The first four equal Direction.
enum class Action : std::uint8_t { Up, Right, Down, Left, Undo };

constexpr Action actionOf(Direction direction) {
    return static_cast<Action>(direction);
}

// Everything needed to play a game again.
struct Record {
    Seed seed = 0;
    // Set for a practice game, which starts here in place of two random tiles.
    std::optional<Board> practiceStart;
    std::vector<Action> actions;
    // The player saw a hint or the coach's ratings.
    bool hinted = false;
    bool autoplayed = false;

    bool operator==(const Record&) const = default;
};

} // namespace twenty48

#pragma once

// A position to play out, with a goal and a limit on the moves.

#include "rules/board.hpp"
#include "rules/message.hpp"

namespace twenty48::practice {

enum class Goal : std::uint8_t { Chain, Corner, Lock, Room };

inline constexpr std::array<std::string_view, 4> goalNames{"chain", "corner", "lock", "room"};

// The empty cells that Goal::Room asks for.
inline constexpr int roomWanted = 6;

struct Scenario {
    Goal goal = Goal::Chain;
    int moveLimit = 1;
    Board board;

    // By the board as the player sees it, with the new tile.
    bool isMetBy(const Board& now) const;
    Message task() const;

    bool operator==(const Scenario&) const = default;
};

} // namespace twenty48::practice

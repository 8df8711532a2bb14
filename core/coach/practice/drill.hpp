#pragma once

// A position with one clearly best move. What is said of each move is worked out from the rules, so the data holds no
// claim but which move is best.

#include "coach/habit.hpp"
#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/message.hpp"

#include <optional>

namespace twenty48::practice {

// A new theme comes last, so that the others keep their numbers.
enum class Theme : std::uint8_t { Corner, Merge, Pair, Lock, Safety, Order };

inline constexpr std::array<std::string_view, 6> themeNames{"corner", "merge", "pair", "lock", "safety", "order"};
inline constexpr int levelCount = 4;

struct Drill {
    Theme theme = Theme::Corner;
    // From 1.
    int level = 1;
    Board board;
    Direction best = Direction::Up;

    bool operator==(const Drill&) const = default;
};

// What sets a legal move apart from the others, if any theme does.
std::optional<Theme> themeOf(const Board& board, Direction best);

// The best move's merit, or another legal move's fault. Nothing where the rules show no fault that is worth a lesson.
std::optional<Message> reasonFor(const Drill& drill, Direction direction);

// The tiles that reasonFor speaks of, after the slide. Bit n is cell n.
std::uint16_t cellsFor(const Drill& drill, Direction direction);

// The drills that train a habit away.
Theme themeFor(Habit habit);

// Whether its theme is its best move's, and every legal move has a reason.
bool isExplained(const Drill& drill);

} // namespace twenty48::practice

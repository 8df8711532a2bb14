#pragma once

// One thing to do on the board: a drill, a scenario, a step of the first lesson, or the daily puzzle.

#include "coach/practice/drill.hpp"
#include "coach/practice/puzzle.hpp"
#include "coach/practice/scenario.hpp"
#include "rules/rng.hpp"

namespace twenty48::practice {

// How far the player has come.
struct Attempt {
    Board board;
    int moves = 0;
    // Once there are moves.
    Direction lastMove = Direction::Up;
};

struct LessonStep {
    Board board;
    std::vector<Direction> answer;
    // Once so many moves are made.
    bool (*isMetBy)(const Attempt&);
    // Message codes.
    std::string_view task;
    std::string_view moral;
    // The last step names the goal to go on to.
    std::uint32_t nextGoal = 0;
};

// A new kind comes last, since ids depend on the order.
using Exercise = std::variant<Drill, Scenario, LessonStep, Puzzle>;

enum class Standing : std::uint8_t { Open, Passed, Failed };

// What the player is told.
struct Verdict {
    Standing standing = Standing::Open;
    std::optional<Message> headline;
    Message detail;
    // The tiles that it speaks of. Bit n is cell n.
    std::uint16_t cells = 0;
};

const Board& startOf(const Exercise& exercise);
Verdict judge(const Exercise& exercise, const Attempt& attempt);
// What Hint shows, while the attempt is open.
Direction answerTo(const Exercise& exercise, const Attempt& attempt);

// What progress is stored by. It follows from the kind and the position alone, however that is turned, so it outlasts a
// new catalogue. It is too short to give the board back.
std::string idOf(const Exercise& exercise);

} // namespace twenty48::practice

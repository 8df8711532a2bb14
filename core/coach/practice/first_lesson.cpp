#include "coach/practice/first_lesson.hpp"

#include "coach/facts.hpp"
#include "coach/practice/shapes.hpp"
#include "levels/level.hpp"
#include "rules/notation.hpp"

namespace twenty48::practice {

std::vector<Exercise> firstLesson() {
    using enum Direction;
    const auto boardOf = [](std::string_view code) { return *parseBoardCode(code); };
    return {
        LessonStep{.board = boardOf("0000030300000010"),
                   .answer = {Left},
                   .isMetBy = [](const Attempt& tried) { return tileValue(tried.board.largest()) == 16; },
                   .task = "firstLesson.merge",
                   .moral = "firstLesson.merged"},
        LessonStep{.board = boardOf("0063002001000000"),
                   .answer = {Left},
                   .isMetBy = [](const Attempt& tried) { return isLargestInCorner(tried.board); },
                   .task = "firstLesson.corner",
                   .moral = "firstLesson.cornered"},
        LessonStep{.board = boardOf("6540210010030000"),
                   .answer = {Up},
                   .isMetBy = [](const Attempt& tried) { return isRowLocked(tried.board); },
                   .task = "firstLesson.lock",
                   .moral = "firstLesson.locked"},
        LessonStep{.board = boardOf("6543220010000000"),
                   .answer = {Right},
                   .isMetBy = [](const Attempt& tried) { return tried.lastMove == Right; },
                   .task = "firstLesson.slide",
                   .moral = "firstLesson.slid"},
        LessonStep{.board = boardOf("6543232100000000"),
                   .answer = {Down, Up},
                   .isMetBy = [](const Attempt& tried) { return tried.board.at(0, 0) == tried.board.largest(); },
                   .task = "firstLesson.wayOut",
                   .moral = "firstLesson.backHome",
                   .nextGoal = tileValue(firstGoalOf(Level::Beginner))},
    };
}

} // namespace twenty48::practice

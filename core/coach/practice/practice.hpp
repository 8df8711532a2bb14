#pragma once

// The controller of Practice. An exercise is played on the game's own board, so each command returns orders for the
// game, and followGame hears what came of them.

#include "coach/practice/catalogue.hpp"
#include "coach/practice/exercise.hpp"
#include "play/order.hpp"

namespace twenty48::practice {

// The first lesson, one theme's drills at one level, or one goal's scenarios.
struct Set {
    enum class Kind : std::uint8_t { Lesson, Drills, Scenarios };

    Kind kind = Kind::Lesson;
    Message name;
    // Of drills.
    int level = 0;
    std::vector<Exercise> exercises{};
};

struct Effects {
    // For the game.
    Orders orders{};
    bool showSets = false;
    // An id to add to the stored progress, or empty.
    std::string passed{};
};

// The exercise on the board.
struct Card {
    Message title;
    // From 1, among those of its set.
    std::size_t number = 0;
    std::size_t count = 0;
    Verdict verdict;
    bool canRetry = false;
    // Whether `next` leaves the set.
    bool isLast = false;
};

class Practice {
public:
    explicit Practice(const Catalogue& catalogue);

    // Any text with all the ids that are stored. Those that it does not know do no harm.
    void recall(std::string doneIds) { doneIds_ = std::move(doneIds); }

    // Goes through the exercises that are not done, or all if all are. The lesson always starts over.
    Effects open(std::size_t set);
    Effects next();
    Effects retry();
    Effects leave();

    // After each change of the board while it is lent. `moved` is for a change that was a move.
    Effects followGame(const Board& board, int moves, std::optional<Direction> moved);
    // The board went back unasked, as for a new game.
    void forget() { queue_.clear(); }

    // The lesson, then the drills by level and theme, then the scenarios.
    const std::vector<Set>& sets() const { return sets_; }
    std::size_t doneIn(const Set& set) const;
    // What to do next: the first unfinished set from the last one opened, or else from the start.
    std::optional<std::size_t> suggestedSet() const;
    std::optional<Card> card() const;

private:
    const Exercise& current() const { return sets_[set_].exercises[queue_.front()]; }
    bool isDone(const Exercise& exercise) const;

    std::vector<Set> sets_;
    std::string doneIds_;
    std::size_t set_ = 0;
    // The places in that set of the exercise on the board, and of those to come.
    std::vector<std::size_t> queue_;
    Attempt attempt_;
};

} // namespace twenty48::practice

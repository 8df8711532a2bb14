#pragma once

// The controller of Practice. An exercise is played on the game's own board, so each command returns orders for the
// game, and followGame hears what came of them.

#include "coach/practice/catalogue.hpp"
#include "coach/practice/exercise.hpp"
#include "play/order.hpp"

namespace twenty48::practice {

// The first lesson, one theme's drills at one level, one goal's scenarios, or a daily puzzle.
struct Set {
    enum class Kind : std::uint8_t { Lesson, Drills, Scenarios, Puzzle };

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
    // Of a puzzle: its date, and once it is solved the line to share, which lacks its {date}.
    Seed date = 0;
    std::optional<Message> line{};
};

class Practice {
public:
    explicit Practice(const Catalogue& catalogue);

    // Any text with all the ids that are stored. Those that it does not know do no harm.
    void recall(std::string doneIds) { doneIds_ = std::move(doneIds); }

    // Goes through the exercises that are not done, or all if all are. The lesson always starts over.
    Effects open(std::size_t set);
    // The theme's first level that is not done, or else its last.
    Effects openDrills(Theme theme);
    Effects openPuzzle(Seed date);
    Effects next();
    Effects retry();
    Effects leave();

    // After each change of the board while it is lent. `moved` is for a change that was a move.
    Effects followGame(const Board& board, int moves, std::optional<Direction> moved);
    // Gives the hint that the game awaits.
    Effects answer(std::uint32_t search);
    // For an undo.
    void noteHelp();
    // The board went back unasked, as for a new game.
    void forget() { queue_.clear(); }

    // The lesson, then the drills by level and theme, then the scenarios.
    const std::vector<Set>& sets() const { return sets_; }
    std::size_t doneIn(const Set& set) const;
    // What to do next: the first unfinished set from the last one opened, or else from the start.
    std::optional<std::size_t> suggestedSet() const;
    std::optional<Card> card() const;

private:
    const Exercise& current() const { return inHand_.exercises[queue_.front()]; }
    Effects begin(Set set);
    bool isDone(const Exercise& exercise) const;

    std::vector<Set> sets_;
    std::string doneIds_;
    // The last that was opened.
    std::size_t set_ = 0;
    Set inHand_;
    // The places in that set of the exercise on the board, and of those to come.
    std::vector<std::size_t> queue_;
    Attempt attempt_;
    // Every try at a puzzle has the same tiles, so help in one is help in the next.
    std::vector<Seed> helpedPuzzles_;
};

} // namespace twenty48::practice

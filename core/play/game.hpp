#pragma once

#include "play/record.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"

#include <optional>

namespace twenty48 {

// A move that changed the board.
struct Turn {
    Board before;
    Slide slide;
    Spawn spawn;
};

// One game under the rules, with its record. It knows nothing of dialogs, time or the best score.
class Game {
public:
    explicit Game(Seed seed, const std::optional<Board>& practiceStart = std::nullopt);

    // Nothing, and no change at all, when the direction is blocked.
    std::optional<Turn> move(Direction direction);

    // Goes back one move. False at the start, when the game is over, and but for practice after an undo.
    bool undo();
    bool canUndo() const { return !earlier_.empty() && (undoesEnd_ || !isOver()); }
    bool isOver() const { return !canMove(now_.board); }
    // Long enough to be asked about before it is lost, and to count when it is left.
    bool isLong() const { return now_.moves >= 50; }

    // These two are for an exercise, whose record is never read.
    void allowUndoAtEnd() { undoesEnd_ = true; }
    void replaceBoard(const Board& board) { now_.board = board; }

    void noteHint() { record_.hinted = true; }
    void noteAutoplay() { record_.autoplayed = true; }

    const Board& board() const { return now_.board; }
    std::uint32_t score() const { return now_.score; }
    // Moves that stand: an undone one does not count.
    std::uint32_t moves() const { return now_.moves; }
    std::uint32_t undos() const { return undos_; }
    bool isPractice() const { return record_.practiceStart.has_value(); }
    bool isAssisted() const { return record_.hinted || record_.autoplayed || undos_ > 0; }
    const Record& record() const { return record_; }

private:
    // What undo restores. With the Rng in it, repeating a move repeats its spawn.
    struct Position {
        Board board;
        Rng rng;
        std::uint32_t score = 0;
        std::uint32_t moves = 0;
    };

    Position now_;
    std::vector<Position> earlier_;
    std::uint32_t undos_ = 0;
    bool undoesEnd_ = false;
    Record record_;
};

} // namespace twenty48

#pragma once

// One try at an endgame, with each move judged against the exact chances.

#include "endgame/table.hpp"

namespace twenty48::endgame {

enum class Standing : std::uint8_t { Open, Made, Left, Cluttered, Over };

class Attempt {
public:
    struct Step {
        Board before;
        Direction move = Direction::Up;
        // Nothing once the endgame has ended. Such a move is not judged.
        std::optional<MoveChances> chances;
        Fate fate = Fate::GoesOn;

        double shareKept() const { return chances ? chances->shareKeptBy(move) : 1; }
    };

    // The table has to outlive it.
    Attempt(const Table& table, const Placement& placement, const Board& start)
        : table_(&table), placement_(placement), board_(start) {}

    // `after` has the new tile.
    void play(Direction move, const Board& after);
    // After an undo, or a tile that was placed by hand.
    void goTo(std::size_t moves, const Board& board);

    const Placement& placement() const { return placement_; }
    const Board& start() const { return steps_.empty() ? board_ : steps_.front().before; }
    const Board& board() const { return board_; }
    const std::vector<Step>& steps() const { return steps_; }

    Standing standing() const;
    // On the present board, while the endgame is open.
    std::optional<MoveChances> chances() const;
    // Of the chance, by all the moves together. Luck plays no part in it.
    double shareKept() const;
    // How many best moves in a row lead up to here.
    int run() const;

private:
    const Table* table_;
    Placement placement_;
    Board board_;
    std::vector<Step> steps_;
};

} // namespace twenty48::endgame

#pragma once

// Solve: a board that is typed, tapped in or pasted, and its rating. Every change can be undone.

#include "coach/analysis/live_rating.hpp"
#include "coach/analysis/playouts.hpp"
#include "formats/typed_board.hpp"

namespace twenty48 {

class Solver {
public:
    // `remark` says how a pasted board was read, where that may surprise.
    void load(const Board& board, std::optional<Message> remark = std::nullopt);
    void clear() { load({}); }
    // Blanks the board for the next visit, in which undo can bring it back.
    void putAway();
    // Leaves the board as it was.
    void refuse(Error why);

    // A cell that is off the board is ignored.
    void choose(int cell);
    void type(int cell, std::string text);
    // Fills the chosen cell, and chooses the next.
    void enter(std::string text);
    // Slides the tiles, and chooses an empty cell for the new tile, which is the player's to enter.
    void tryMove(Direction direction);
    // What is typed into one cell without a break is one change.
    void undo();
    void togglePlayouts() { playouts_.toggle(); }
    void addPlayout(int game, bool madeGoal) { playouts_.add(game, madeGoal); }

    const TypedTiles& texts() const { return texts_; }
    int chosen() const { return chosen_; }
    bool canTry(Direction direction) const;
    bool canUndo() const { return !history_.empty(); }
    // The move that made this board, until the next change.
    std::optional<Direction> tried() const { return tried_; }
    // Nothing while it is blank or wrong.
    const std::optional<Board>& board() const { return board_; }
    // What is wrong with the texts.
    const std::optional<Error>& mistake() const { return mistake_; }
    // These two speak of the last paste or file, and go with the next edit.
    const std::optional<Error>& refusal() const { return refusal_; }
    const std::optional<Message>& remark() const { return remark_; }

    LiveRating& rating() { return rating_; }
    const LiveRating& rating() const { return rating_; }
    const Playouts& playouts() const { return playouts_; }

private:
    struct Snapshot {
        TypedTiles texts;
        int chosen = 0;
    };

    static constexpr std::size_t mostChangesKept = 200;

    void change(TypedTiles texts);
    void readTexts();

    TypedTiles texts_;
    int chosen_ = 0;
    std::vector<Snapshot> history_;
    // The blank that a visit begins with is not worth going back to from a loaded board.
    bool isFresh_ = true;
    std::optional<int> typingIn_;
    std::optional<Direction> tried_;
    std::optional<Board> board_;
    std::optional<Error> mistake_;
    std::optional<Error> refusal_;
    std::optional<Message> remark_;
    LiveRating rating_;
    Playouts playouts_;
};

} // namespace twenty48

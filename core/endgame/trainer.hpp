#pragma once

// The endgame trainer's controller. It borrows the game's board by an exercise, and follows what is played there.

#include "endgame/attempt.hpp"
#include "play/order.hpp"
#include "rules/result.hpp"
#include "stats/endgames.hpp"

namespace twenty48::endgame {

// Such as "t-512". Stored results go by it.
std::string keyOf(const Endgame& endgame);

class Trainer {
public:
    // A move that cost a hundredth of the chance or more. Its board comes back until it is played rightly.
    struct Miss {
        Placement placement;
        Board board;
    };

    // These begin to solve, unless the table that is there will do. No try may begin until `advance` is false.
    void prepare(const Endgame& endgame);
    // In the formation of that name, or without one in any.
    std::optional<Error> prepareFor(const Board& board, std::string_view formation);
    bool advance() { return table_ && table_->solution().advance(); }
    double progress() { return table_ ? table_->solution().progress() : 0; }
    // Gives up a table that is half solved.
    void stop();

    // The board of the last prepareFor, as a try that is not on the game's board.
    Attempt study() const { return {*table_, given_.placement, given_.board}; }

    Orders startFromGiven();
    // By turns a miss, if there is one, and a fresh start.
    Orders newStart(Seed seed);
    Orders retry();
    void leave();

    // After each change of the game's board.
    Orders follow(const Board& board, std::size_t moves, std::optional<Direction> moved);
    // One move of the best line, if there is one.
    Orders showMove();
    Orders answer(std::uint32_t search);
    // Puts the newest tile in this cell, as a 2. If it is that already, it becomes a 4.
    Orders placeTile(int cell);
    void showChances(bool shown);

    const std::optional<Attempt>& attempt() const { return attempt_; }
    bool isAtMiss() const { return isAtMiss_; }
    // A bit for each cell that placeTile takes.
    std::uint16_t placeableCells() const;
    const std::vector<Miss>& misses() const { return misses_; }
    // Of this visit. Only play without help counts.
    const stats::EndgameResults& results() const { return results_; }

private:
    Orders begin(const Placement& placement, const Board& start);
    void judgeLastMove();

    std::optional<Table> table_;
    Miss given_;
    std::optional<Attempt> attempt_;
    bool isAtMiss_ = false;
    bool hadHelp_ = false;
    bool showsChances_ = false;
    std::vector<Miss> misses_;
    stats::EndgameResults results_;
};

} // namespace twenty48::endgame

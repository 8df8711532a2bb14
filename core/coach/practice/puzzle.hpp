#pragma once

// The daily puzzle: a position, a tile to make, and a par. All follows from the date and the rules, with no weights, so
// that every release makes the same one. tests/core/coach/puzzle_test.cpp holds it to that.

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/result.hpp"
#include "rules/rng.hpp"

#include <optional>

namespace twenty48::practice {

struct Puzzle {
    // Such as 20270131.
    Seed date = 0;
    Board board;
    // Of its new tiles.
    Seed seed = 0;
    Exponent goal = 0;
    // The moves that parMove needs.
    int par = 0;

    int moveLimit() const { return 2 * par; }
};

Result<Seed> parsePuzzleDate(std::string_view text);
Puzzle puzzleOf(Seed date);

// It looks two moves ahead, and does not know the coming tiles. Nothing when the game is over.
std::optional<Direction> parMove(const Board& board);

} // namespace twenty48::practice

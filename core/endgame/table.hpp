#pragma once

// A solved endgame, as it is asked about real boards.

#include "endgame/formation.hpp"
#include "endgame/solution.hpp"

namespace twenty48::endgame {

// The chance after each direction, from 0 to 1. A blocked direction has none.
struct MoveChances {
    std::array<std::optional<double>, 4> of;

    // The first with the highest chance.
    std::optional<Direction> best() const;
    double highest() const;
    // The part of the highest chance that a move keeps. It is 1 where rounding may be all the difference.
    double shareKeptBy(Direction direction) const;
};

MoveChances chancesOf(const Solution& solution, const std::array<std::optional<Bitboard>, 4>& slides);

class Table {
public:
    explicit Table(const Endgame& endgame) : endgame_(endgame), solution_(endgame.puzzle()) {}

    Solution& solution() { return solution_; }
    const Endgame& endgame() const { return endgame_; }

    // Once it is solved, for a board that is in the formation.
    MoveChances chancesOn(const Board& board, const Placement& placement) const {
        return chancesOf(solution_, placement.slidesOf(board));
    }

private:
    Endgame endgame_;
    Solution solution_;
};

} // namespace twenty48::endgame

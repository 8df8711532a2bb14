#pragma once

#include "engine/deepening.hpp"
#include "engine/expert/judge.hpp"

namespace twenty48::engine {

// The expert's search. Its values are the judge's, less any handicap from the endgames; adviser.hpp makes chances of
// them.
class ExpertSearch {
public:
    // A depth of 0 lets the effort and the danger on the board decide how far to look. Any other leaves out the
    // endgames.
    ExpertSearch(const Weights& weights, Effort effort, int depth = 0);

    // These three are as Player's.
    void begin(const Board& board);
    bool think() { return search_.think(); }
    const Advice& advice() const { return search_.advice(); }

    const Advice& advise(const Board& board);

    const Weights& weights() const { return weights_; }
    Effort effort() const { return effort_; }
    const ExpertJudge& judge() const { return search_.judge(); }
    const Board& board() const { return board_; }
    // What the search alone makes of a legal move.
    double judgedValue(Direction direction) const;

private:
    Plan planFor(const Board& board);

    const Weights& weights_;
    Effort effort_;
    int depth_;
    Deepening<ExpertJudge> search_;
    Board board_;
};

} // namespace twenty48::engine

#pragma once

#include "engine/deepening.hpp"
#include "engine/expert/judge.hpp"

namespace twenty48::engine {

// Expectimax of a network's risk. A depth of 0 lets the tuning, and the risk on the board, decide how far to look.
class ExpertSearch {
public:
    ExpertSearch(const Tuning& tuning, int depth);

    // These three are as Player's. The network, and the book if there is one, have to outlive the search.
    void begin(const Network& network, const Book* book, const Board& board);
    bool think() { return search_.think(); }
    const Advice& advice() const { return search_.advice(); }

private:
    Tuning tuning_;
    int depth_;
    Deepening<ExpertJudge> search_;
};

} // namespace twenty48::engine

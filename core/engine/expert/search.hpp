#pragma once

#include "engine/deepening.hpp"
#include "engine/expert/likely_lines.hpp"

namespace twenty48::engine {

// Expectimax of a network's risk: to a fixed depth, or with a depth of 0, along the likely lines.
class ExpertSearch {
public:
    ExpertSearch(const Tuning& tuning, int depth);
    ExpertSearch(const ExpertSearch&) = delete;
    ExpertSearch& operator=(const ExpertSearch&) = delete;

    // These three are as Player's. The network, and the book if there is one, have to outlive the search.
    void begin(const Network& network, const SolvedBoards* book, const Board& board);
    bool think() { return lines_ ? lines_->think() : fixed_->think(); }
    const Advice& advice() const { return lines_ ? lines_->advice() : fixed_->advice(); }

private:
    ExpertJudge judge_;
    // It has one of these two.
    std::optional<Deepening<ExpertJudge&>> fixed_;
    std::optional<LikelyLines> lines_;
};

} // namespace twenty48::engine

#pragma once

#include "engine/expert/search.hpp"
#include "engine/rating.hpp"

namespace twenty48::engine {

// From the deepest search that has finished.
Rating ratingOf(const ExpertSearch& search);

// Its best move, for playouts: this rates the board only where that could matter.
std::optional<Direction> hintOf(const ExpertSearch& search);

// The one judge of a board, and the player `expert`. Its advice is its rating: the values are the chances, and the hint
// is the move with the highest.
class Adviser final : public Player {
public:
    // As ExpertSearch takes them.
    Adviser(const Weights& weights, Effort effort, int depth = 0) : search_(weights, effort, depth) {}

    void begin(const Board& board) override;
    bool think() override;
    const Advice& advice() const override;

    // Like advice(), from the deepest search that has finished.
    Rating rating() const { return ratingOf(search_); }
    // Thinks to the end.
    Rating rate(const Board& board, Level level = Level::Expert);

private:
    ExpertSearch search_;
    // Made when it is asked for, since a fast search takes hardly longer than its chances do.
    mutable std::optional<Advice> advice_;
};

} // namespace twenty48::engine

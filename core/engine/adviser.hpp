#pragma once

#include "engine/expert/search.hpp"
#include "engine/rating.hpp"
#include "engine/weights/weights.hpp"

namespace twenty48::engine {

// The one judge of a board, and the player `expert`. Its advice is its rating: the values are the chances, and the hint
// is the move with the highest.
class Adviser final : public Player {
public:
    // As makePlayer takes them.
    Adviser(const Weights& weights, const Tuning& tuning, int depth = 0)
        : weights_(weights), tuning_(tuning), search_(tuning, depth) {}
    Adviser(const Weights& weights, Effort effort) : Adviser(weights, tuningOf(effort)) {}

    void begin(const Board& board) override;
    bool think() override;
    const Advice& advice() const override;

    // Like advice(), from the deepest search that has finished.
    Rating rating() const;
    // Thinks to the end.
    Rating rate(const Board& board, Level level = Level::Expert);

    // The best move's, as the search found it. It is 1 when the game is over.
    double risk() const;

private:
    const Weights& weights_;
    Tuning tuning_;
    ExpertSearch search_;
    Board board_;
    // Made when it is asked for.
    mutable std::optional<Advice> advice_;
};

} // namespace twenty48::engine

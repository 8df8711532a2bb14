#pragma once

// What the chance model is told of a search, and the rating that it makes of that.

#include "engine/expert/search.hpp"
#include "engine/rating.hpp"

namespace twenty48::engine {

struct Evidence {
    struct Move {
        // That the next tile ends the game. This is known exactly, so the model speaks only of the other cases.
        float risk = 0;
        Shortfalls shortfalls{};
    };

    Exponent goal = firstGoal;
    // In ChanceModel::networks.
    std::size_t network = 0;
    float baseline = 0;
    // How far above the baseline the best move may be rated, in logits.
    float headroom = 0;
    Signs signs{};
    std::optional<Direction> best;
    // By indexOf(direction), and nothing where that is blocked.
    std::array<std::optional<Move>, 4> moves;
};

// Only the model's baselines are read.
Evidence evidenceOf(const ExpertSearch& search, const ChanceModel& model);

// Its best move is the search's, unless one that risks less has a better chance.
Rating ratingOf(const Evidence& evidence, const ChanceModel& model);

} // namespace twenty48::engine

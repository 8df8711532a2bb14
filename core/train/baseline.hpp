#pragma once

#include "engine/adviser.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

// Measures engine::Baseline. A board's worth is 1 less its risk, so what the boards of some sum go on to lose of their
// worth is what even a board with no risk would lose there.
class BaselineMeter {
public:
    // A move from a board with this sum changed its worth by `gain`.
    void add(Exponent goal, std::uint32_t tileSum, double gain);
    // A game comes to a new step of the sum with this worth.
    void enter(Exponent goal, std::uint32_t tileSum, double worth);

    engine::Baseline baseline() const;

private:
    struct Step {
        double worth = 0;
        double gain = 0;
    };

    Step& stepOf(Exponent goal, std::uint32_t tileSum);

    std::vector<Step> steps_{engine::Baseline{}.chances.size()};
};

// Follows the hint from the start of a game, to its end or to the highest goal.
void measureGame(const engine::Weights& weights, engine::Adviser& adviser, Rng& rng, BaselineMeter& meter);

} // namespace twenty48::train

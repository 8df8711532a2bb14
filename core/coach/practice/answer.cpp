#include "coach/practice/answer.hpp"

#include "rules/slide.hpp"
#include "rules/spawn_odds.hpp"

namespace twenty48::practice {
namespace {

struct Prospect {
    std::optional<Direction> move;
    float chance = 0;
};

// The move that is likeliest to meet the goal within so many.
Prospect bestWithin(const Scenario& scenario, const Board& board, int moves) {
    const auto chanceFrom = [&](const Board& next) {
        if (scenario.isMetBy(next)) {
            return 1.0F;
        }
        return moves > 1 ? bestWithin(scenario, next, moves - 1).chance : 0.0F;
    };
    Prospect best;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            const float chance =
                sumOverSpawns(slid.board, spawnShares, chanceFrom) / static_cast<float>(slid.board.emptyCount());
            best = chance > best.chance ? Prospect{direction, chance} : best;
        }
    }
    return best;
}

std::optional<Direction> answerIn(const Scenario& scenario, const Attempt& attempt) {
    constexpr int horizon = 3;
    const int movesLeft = scenario.moveLimit - attempt.moves;
    Prospect best;
    for (int moves = 1; moves <= std::min(movesLeft, horizon) && best.chance < 0.99F; ++moves) {
        best = bestWithin(scenario, attempt.board, moves);
    }
    // A long shot is for when there is no time for anything else.
    return movesLeft <= horizon || best.chance > 0.5F ? best.move : std::nullopt;
}

std::optional<Direction> answerIn(const Drill& drill, const Attempt& /*attempt*/) {
    return drill.best;
}

std::optional<Direction> answerIn(const LessonStep& step, const Attempt& attempt) {
    return step.answer[attempt.moves];
}

std::optional<Direction> answerIn(const Puzzle& /*puzzle*/, const Attempt& attempt) {
    return parMove(attempt.board);
}

} // namespace

std::optional<Direction> answerTo(const Exercise& exercise, const Attempt& attempt) {
    return std::visit([&](const auto& each) { return answerIn(each, attempt); }, exercise);
}

} // namespace twenty48::practice

#include "coach/practice/planner.hpp"

#include "rules/slide.hpp"
#include "rules/spawn_odds.hpp"

#include <cstdlib>

namespace twenty48::practice {
namespace {

constexpr int deepestPlan = 3;
constexpr float goalMet = 2 * survival;
constexpr float forEachMoveSpared = 2000;

struct Plan {
    Direction move = Direction::Up;
    float worth = 0;
};

int steadinessOfBoard(const Board& board) {
    int worth = survival;
    for (int line = 0; line < boardSide; ++line) {
        worth += steadinessOf({board.at(line, 0), board.at(line, 1), board.at(line, 2), board.at(line, 3)}) +
                 steadinessOf({board.at(0, line), board.at(1, line), board.at(2, line), board.at(3, line)});
    }
    return worth;
}

Plan bestPlan(const Scenario& scenario, const Board& board, int movesAhead);

float worthOfSlide(const Scenario& scenario, const Board& slid, int movesAhead) {
    if (movesAhead == 0) {
        return scenario.isMetBy(slid) ? goalMet : static_cast<float>(steadinessOfBoard(slid));
    }
    const float sum = sumOverSpawns(slid, spawnShares, [&](const Board& spawned) {
        return scenario.isMetBy(spawned) ? goalMet + (forEachMoveSpared * static_cast<float>(movesAhead))
                                         : bestPlan(scenario, spawned, movesAhead - 1).worth;
    });
    return sum / static_cast<float>(slid.emptyCount());
}

Plan bestPlan(const Scenario& scenario, const Board& board, int movesAhead) {
    Plan best{.worth = -1};
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        if (const float worth = slid.moved ? worthOfSlide(scenario, slid.board, movesAhead) : -1; worth > best.worth) {
            best = {direction, worth};
        }
    }
    return best;
}

} // namespace

int steadinessOf(const std::array<int, boardSide>& line) {
    int worth = 0;
    int rises = 0;
    int falls = 0;
    int previous = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const int tile = line[cell];
        worth += tile == 0 ? 40 : tile == previous ? 60 : 0;
        worth -= tile * tile * tile / 4;
        previous = tile == 0 ? previous : tile;
        if (cell > 0) {
            const int last = line[cell - 1];
            (tile > last ? rises : falls) += std::abs((tile * tile * tile) - (last * last * last));
        }
    }
    return worth - std::min(rises, falls);
}

Direction plannedMove(const Scenario& scenario, const Board& board, int movesLeft) {
    return bestPlan(scenario, board, std::min(movesLeft, deepestPlan) - 1).move;
}

} // namespace twenty48::practice

#include "train/exercise_maker.hpp"

#include "coach/practice/shapes.hpp"
#include "train/learners.hpp"
#include "train/playout.hpp"
#include "train/positions.hpp"

#include <set>

namespace twenty48::train {
namespace {

constexpr int movesForEachSlip = 10;
// So that no two exercises look alike.
constexpr int movesBetweenExercises = 40;
constexpr int learnersDepth = 2;

// The positions of one game, up to 2048, by a player who now and then moves at random.
std::vector<Board> learnersGame(engine::Player& learner, Rng& rng) {
    std::vector<Board> positions;
    for (Board board = startingBoard(rng); canMove(board) && board.largest() < winningExponent;) {
        positions.push_back(board);
        const bool slips = rng.below(movesForEachSlip) == 0;
        board = afterMove(board, slips ? randomMove(board, rng) : *learner.advise(board).best, rng);
    }
    return positions;
}

} // namespace

MadeExercises makeExercises(const ExerciseOrder& order, const std::function<void(double)>& progress) {
    Rng rng(order.seed);
    DrillMaker drills(order.kept.drills, order.drills, static_cast<Seed>(rng.next()));
    ScenarioMaker scenarios(order.kept.scenarios, order.scenarios, static_cast<Seed>(rng.next()));
    const std::array learners{engine::classic::makePlayer(learnersFormulas[0], learnersDepth),
                              engine::classic::makePlayer(learnersFormulas[1], learnersDepth)};
    const auto missing = [&] { return static_cast<double>(drills.missing() + scenarios.missing()); };
    const double wanted = missing();
    std::set<decltype(Board::cells)> taken;
    const auto take = [&](const auto& exercise) { taken.insert(practice::canonical(exercise.board).cells); };
    std::ranges::for_each(order.kept.drills, take);
    std::ranges::for_each(order.kept.scenarios, take);
    std::uint32_t games = 0;
    for (; missing() > 0; ++games) {
        const std::vector<Board> positions = learnersGame(*learners[games % learners.size()], rng);
        for (std::size_t move = 0; move < positions.size(); ++move) {
            const Board& board = positions[move];
            const auto shape = practice::canonical(board).cells;
            if (!taken.contains(shape) && (drills.offer(board) || scenarios.offer(board))) {
                taken.insert(shape);
                move += movesBetweenExercises;
            }
        }
        progress(1 - (missing() / wanted));
    }
    return {.drills = drills.drills(), .scenarios = scenarios.scenarios(), .games = games, .funnel = drills.funnel()};
}

} // namespace twenty48::train

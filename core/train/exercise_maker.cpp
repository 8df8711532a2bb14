#include "train/exercise_maker.hpp"

#include "coach/practice/shapes.hpp"
#include "rules/spawn.hpp"

#include <set>

namespace twenty48::train {
namespace {

constexpr int movesForEachSlip = 10;
// So that no two exercises look alike.
constexpr int movesBetweenExercises = 40;
// A sound exercise can fail its screening by luck, and players would lose their progress in it.
constexpr int triesForEarlier = 8;

// The positions of one game, up to 2048, by a player who now and then moves at random.
std::vector<Board> learnersGame(Mover& learner, Rng& rng) {
    std::vector<Board> positions;
    for (Board board = startingBoard(rng); canMove(board) && board.largest() < winningExponent;) {
        positions.push_back(board);
        const bool slips = rng.below(movesForEachSlip) == 0;
        board = afterMove(board, slips ? randomMove(board, rng) : learner.choose(board, rng), rng);
    }
    return positions;
}

} // namespace

MadeExercises makeExercises(const engine::Weights& weights, const ExerciseOrder& order,
                            const std::function<void(double)>& progress) {
    Rng rng(order.seed);
    DrillMaker drills(weights, order.drills, static_cast<Seed>(rng.next()));
    ScenarioMaker scenarios(weights, order.scenarios, static_cast<Seed>(rng.next()));
    std::array learners{std::move(*Mover::make(weights, "coach", 1)), std::move(*Mover::make(weights, "corner", 2))};
    const auto missing = [&] { return static_cast<double>(drills.missing() + scenarios.missing()); };
    const double wanted = missing();
    std::set<decltype(Board::cells)> taken;
    const auto offerAgain = [&](auto& maker, const auto& exercises) {
        for (const auto& exercise : exercises) {
            bool isSettled = !taken.insert(practice::canonical(exercise.board).cells).second;
            for (int turn = 0; turn < triesForEarlier && !isSettled; ++turn) {
                isSettled = maker.offer(exercise.board);
            }
        }
    };
    offerAgain(drills, order.earlier.drills);
    offerAgain(scenarios, order.earlier.scenarios);
    std::uint32_t games = 0;
    for (; missing() > 0; ++games) {
        const std::vector<Board> positions = learnersGame(learners[games % learners.size()], rng);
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

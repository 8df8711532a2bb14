#include "view/milestones.hpp"

namespace twenty48::view {

Milestones::Reached Milestones::follow(const Events& events, const Controller& controller) {
    const Game& game = controller.game();
    const Exponent largest = game.board().largest();
    if (events.newGame) {
        largest_ = largest;
        best_ = Best::Ahead;
    }

    Reached reached;
    // A 4 that merely appears is nobody's doing.
    if (events.turn && events.turn->slide.board.largest() > largest_) {
        reached.largestTile = true;
    }
    if (events.turn && best_ == Best::Ahead && controller.best() > bestScore_) {
        // In a first game every point is a best, and none is news.
        best_ = bestScore_ == 0 ? Best::First : Best::Beaten;
        reached.bestScore = best_ == Best::Beaten;
    }
    largest_ = std::max(largest_, largest);
    bestScore_ = controller.best();
    holdsNewBest_ = best_ == Best::Beaten && game.score() == bestScore_;
    return reached;
}

} // namespace twenty48::view

#include "play/scorekeeper.hpp"

namespace twenty48 {

void Scorekeeper::follow(const Events& events, const Controller& controller, Moment now, Notes& notes) {
    const Game& game = controller.ownGame();
    if (day_ && game.isAssisted() && !hasNotedHelp_) {
        hasNotedHelp_ = true;
        notes.help = {.day = *day_, .at = now};
    }
    bool isDue = events.stopped;
    if ((events.turn || events.undone) && controller.countsTowardsBest() &&
        (result_ || game.isLong() || game.isOver())) {
        if (!result_) {
            result_ = {.id = id_, .day = day_, .counted = day_ ? std::optional(now) : std::nullopt};
        }
        isDue = isDue || game.board().largest() > result_->topTile;
        result_->score = game.score();
        result_->topTile = game.board().largest();
        result_->aided = game.isAssisted();
        hasMoved_ = true;
    }
    note(isDue, !game.isOver() && !game.record().autoplayed && controller.phase() != Phase::Won, now, notes);
}

void Scorekeeper::leave(Moment now, Notes& notes) {
    note(true, false, now, notes);
}

void Scorekeeper::note(bool isDue, bool isOpen, Moment now, Notes& notes) {
    const auto open = day_ && isOpen ? std::optional(true) : std::nullopt;
    if (result_ && ((isDue && hasMoved_) || open != result_->open)) {
        result_->at = std::max(now, result_->at + 1);
        result_->open = open;
        hasMoved_ = false;
        notes.game = result_;
    }
}

} // namespace twenty48

#include "coach/analysis/guided_play.hpp"

#include "coach/guide.hpp"

#include <utility>

namespace twenty48 {

void GuidedPlay::followGame(const GameState& game) {
    const bool warningEnded = game_.warned && !game.warned;
    tookBack_ = (tookBack_ || warningEnded) && game.board == game_.board && !game.warned;
    if (warningEnded || !game.heldMove) {
        warning_.reset();
    }
    game_ = game;
    followBoard();
}

void GuidedPlay::setOn(bool on) {
    on_ = on;
    tookBack_ = false;
    if (!on) {
        takeBack();
    }
    followBoard();
}

void GuidedPlay::answer(Ruling ruling) {
    if (game_.warned) {
        answer_ = ruling;
    }
}

void GuidedPlay::addOrders(Orders& orders) {
    if (std::exchange(gameIsGuided_, on_) != on_) {
        orders.push_back({.kind = Order::Kind::SetGuided, .on = on_});
    }
    Ruling ruling = std::exchange(answer_, std::nullopt);
    if (isChecking() && game_.phase == Phase::Playing) {
        ruling = judge(*game_.heldMove);
        // The game will say what it holds next. Until then, there is nothing more to rule on.
        if (ruling) {
            game_.heldMove.reset();
        }
    }
    if (ruling) {
        orders.push_back({.kind = *ruling});
    }
}

void GuidedPlay::followBoard() {
    const bool isPlayersTurn = on_ && !game_.autoplaying && game_.phase != Phase::Over;
    rating_.follow(isPlayersTurn ? std::optional(game_.board) : std::nullopt);
}

GuidedPlay::Ruling GuidedPlay::judge(Direction move) {
    if (isBlind() || !slide(game_.board, move).moved) {
        return Order::Kind::PlayHeldMove;
    }
    if (rating_.isWaiting()) {
        return std::nullopt;
    }
    const auto& rated = rating_.shown();
    if (!rated || !deservesWarning(rated->board, rated->rating, move)) {
        return Order::Kind::PlayHeldMove;
    }
    warning_ = {.board = game_.board,
                .rating = rated->rating,
                .move = move,
                .fault = reasonFor(game_.board, rated->rating, move)};
    return Order::Kind::WarnOfHeldMove;
}

} // namespace twenty48

#pragma once

// One game from a board, in which a player makes every move, until the board's goal is made or the game is over.

#include "engine/player.hpp"
#include "engine/rating.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"

namespace twenty48::engine {

class PlayingOut {
public:
    PlayingOut(Player& player, const Board& start, Seed seed)
        : player_(&player), board_(start), goal_(milestoneOf(start)), rng_(seed) {
        player.begin(start);
    }

    // As Player::think.
    bool think() {
        if (!isOver() && player_->think()) {
            board_ = slide(board_, *player_->advice().best).board;
            spawnTile(board_, rng_);
            // The next goal may need weights that are not there.
            if (!isOver()) {
                player_->begin(board_);
            }
        }
        return isOver();
    }

    bool madeGoal() const { return board_.largest() >= goal_; }

private:
    bool isOver() const { return madeGoal() || !canMove(board_); }

    Player* player_;
    Board board_;
    Exponent goal_;
    Rng rng_;
};

} // namespace twenty48::engine

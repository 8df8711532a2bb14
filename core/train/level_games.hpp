#pragma once

// The play that a level is learned from, in short stretches. Some continue a player's own game. The others begin with a
// bad move, on a board that any of the players met, since a rating has to price the moves that they would not make.

#include "engine/bitboard.hpp"
#include "levels/players.hpp"
#include "train/level_regimen.hpp"

namespace twenty48::train {

struct Stretch {
    enum class End : std::uint8_t { GoesOn, Lost, MadeGoal };

    std::size_t player = 0;
    // Each just after its slide, and all short of the same goal.
    std::vector<Bitboard> boards;
    End end = End::GoesOn;
    bool isOwnGame = false;
};

class LevelGames {
public:
    struct Tally {
        int games = 0;
        int madeFirstGoal = 0;
    };

    LevelGames(Level level, std::uint64_t seed);

    Stretch next();
    // Of each player's own finished games.
    const std::array<Tally, levels::playersInLevel>& tallies() const { return tallies_; }

private:
    Stretch continueGame(std::size_t player);
    Board boardMet();
    Bitboard badStart();
    // Leaves `slid` at the last board, or at 0 when play cannot go on.
    Stretch play(std::size_t player, Bitboard& slid, int moves);
    void remember(const Stretch& stretch, int oneIn);

    Level level_;
    Rng rng_;
    std::vector<levels::ModelledPlayer> players_;
    std::array<Bitboard, levels::playersInLevel> games_{};
    std::array<Tally, levels::playersInLevel> tallies_{};
    std::vector<Bitboard> met_;
};

} // namespace twenty48::train

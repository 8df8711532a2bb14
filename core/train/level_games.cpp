#include "train/level_games.hpp"

namespace twenty48::train {
namespace {

constexpr int movesAfterBadStart = 40;
constexpr int mostRemembered = 100'000;

// Doubles the tiles from some size up, which gives boards of goals that the level's own games seldom reach.
Board enlarged(Board board, Rng& rng) {
    const int from = std::max(board.largest() - rng.below(5), 3);
    const int doublings = std::min(rng.below(3) > 0 ? 1 : 2 + rng.below(5), levels::largestLearned - board.largest());
    for (Exponent& tile : board.cells) {
        tile += static_cast<Exponent>(tile >= from ? doublings : 0);
    }
    return board;
}

bool holds(Bitboard board, Exponent tile) {
    return countOf(board, tile) > 0;
}

} // namespace

LevelGames::LevelGames(Level level, std::uint64_t seed) : level_(level), rng_(seed) {
    for (const levels::Manner& manner : levels::mixOf(level)) {
        players_.emplace_back(manner);
    }
}

Stretch LevelGames::next() {
    const auto player = static_cast<std::size_t>(rng_.below(levels::playersInLevel));
    if (met_.empty() || rng_.below(regimenOf(level_).badStartsToGameStretch + 1) == 0) {
        return continueGame(player);
    }
    Bitboard slid = badStart();
    Stretch stretch = play(player, slid, movesAfterBadStart);
    remember(stretch, 80);
    return stretch;
}

Stretch LevelGames::continueGame(std::size_t player) {
    Bitboard& slid = games_[player];
    slid = slid != 0 ? slid : withSpawn(0, rng_);
    Stretch stretch = play(player, slid, regimenOf(level_).movesInGameStretch);
    stretch.isOwnGame = true;
    if (slid == 0) {
        ++tallies_[player].games;
        tallies_[player].madeFirstGoal += unpack(stretch.boards.back()).largest() >= firstGoalOf(level_) ? 1 : 0;
    }
    remember(stretch, 10);
    return stretch;
}

Board LevelGames::boardMet() {
    const auto progress = [this](const Board& board) {
        return static_cast<double>(board.tileSum()) / tileValue(goalOf(level_, board));
    };
    Board nearest;
    for (int draw = 0; draw < regimenOf(level_).drawsForBadStart; ++draw) {
        const Board board = unpack(met_[rng_.below(static_cast<int>(met_.size()))]);
        nearest = progress(board) > progress(nearest) ? board : nearest;
    }
    return nearest;
}

Bitboard LevelGames::badStart() {
    for (;;) {
        Board board = boardMet();
        const int kind = rng_.below(100);
        if (kind < 12) {
            board = enlarged(board, rng_);
        } else if (kind < 20) {
            const int cell = rng_.below(cellCount);
            std::swap(board.cells[cell], board.cells[rng_.below(cellCount)]);
        }
        Bitboard slid = engine::pack(board);
        const int moves = rng_.below(6) == 0 ? 2 + rng_.below(10) : 1;
        for (int move = 0; move < moves && emptyCount(slid) > 0; ++move) {
            slid = levels::randomMove(withSpawn(slid, rng_), rng_);
        }
        if (emptyCount(slid) > 0 && !holds(slid, levels::largestLearned + 1)) {
            // Whoever takes over makes the nearest corner their home.
            return engine::pack(levels::upright(unpack(slid)));
        }
    }
}

Stretch LevelGames::play(std::size_t player, Bitboard& slid, int moves) {
    const Exponent goal = goalOf(level_, unpack(slid));
    Stretch stretch{.player = player, .boards = {slid}};
    for (int move = 0; move < moves && stretch.end == Stretch::End::GoesOn; ++move) {
        const Bitboard spawned = withSpawn(slid, rng_);
        slid = players_[player].move(spawned, rng_);
        if (slid == spawned) {
            stretch.end = Stretch::End::Lost;
            slid = 0;
        } else if (holds(slid, goal)) {
            stretch.end = Stretch::End::MadeGoal;
            slid = goal > levels::largestLearned ? 0 : slid;
        } else {
            stretch.boards.push_back(slid);
        }
    }
    return stretch;
}

void LevelGames::remember(const Stretch& stretch, int oneIn) {
    for (const Bitboard board : stretch.boards) {
        // The choice matters most where there is little room.
        if (rng_.below(emptyCount(board) <= 3 ? oneIn : 2 * oneIn) != 0) {
            continue;
        }
        if (met_.size() < mostRemembered) {
            met_.push_back(board);
        } else {
            met_[rng_.below(mostRemembered)] = board;
        }
    }
}

} // namespace twenty48::train

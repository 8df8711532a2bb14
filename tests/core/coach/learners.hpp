#pragma once

// Simulated learners, for the tests and for tests/bench/teaching.cpp. They know the rules, and nothing of how the coach
// tells a habit.

#include "coach/guide.hpp"
#include "coach/lessons.hpp"
#include "engine/adviser.hpp"
#include "rules/slide.hpp"

#include <cstdlib>
#include <functional>

namespace twenty48::test {

inline bool areNeighbours(int one, int other) {
    return std::abs((one % 4) - (other % 4)) + std::abs((one / 4) - (other / 4)) == 1;
}

inline int walledIn(const Board& board) {
    int count = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        bool isWalledIn = board.cells[cell] != 0;
        for (int other = 0; other < cellCount; ++other) {
            isWalledIn &=
                !areNeighbours(cell, other) || tileValue(board.cells[other]) >= 4 * tileValue(board.cells[cell]);
        }
        count += isWalledIn ? 1 : 0;
    }
    return count;
}

// The cell, or -1.
inline int cornerOfLargest(const Board& board) {
    for (const int cell : {0, 3, 12, 15}) {
        if (board.cells[cell] == board.largest()) {
            return cell;
        }
    }
    return -1;
}

// Legal moves, the favourite first.
inline std::vector<Direction> preferences(engine::Player& player, const Board& board) {
    const auto values = player.advise(board).values;
    std::vector<Direction> moves;
    std::ranges::copy_if(allDirections, std::back_inserter(moves),
                         [&](Direction each) { return values[indexOf(each)].has_value(); });
    std::ranges::stable_sort(moves, std::greater(), [&](Direction each) { return *values[indexOf(each)]; });
    return moves;
}

using Choose = std::function<Direction(const Board&)>;

// Until the game is over or won.
inline Replay gameOf(const Choose& choose, Seed seed) {
    Rng rng(seed);
    Replay replay;
    replay.start = startingBoard(rng);
    while (canMove(replay.lastBoard()) && replay.lastBoard().largest() < winningExponent) {
        const Direction direction = choose(replay.lastBoard());
        Board next = slide(replay.lastBoard(), direction).board;
        replay.play(direction, spawnTile(next, rng));
    }
    return replay;
}

// At the level that fits the game.
inline Review reviewOf(Replay replay, engine::Adviser& adviser) {
    const Level level = levelOfGame(replay.lastBoard());
    Review review(std::move(replay));
    while (review.add(adviser.rate(review.nextBoard(), level))) {
    }
    return review;
}

inline Choose circling() {
    return [turn = std::size_t{0}](const Board& board) mutable {
        while (!slide(board, allDirections[++turn % 4]).moved) {
        }
        return allDirections[turn % 4];
    };
}

// Takes each warned move back, and tries its next favourite. It is never told the answer.
inline Choose guided(engine::Player& novice, engine::Adviser& adviser, Level level, int& warnings) {
    return [&, level](const Board& board) {
        const Rating rating = adviser.rate(board, levelInPlay(level, board));
        const auto moves = preferences(novice, board);
        const auto allowed =
            std::ranges::find_if(moves, [&](Direction each) { return !deservesWarning(board, rating, each); });
        warnings += static_cast<int>(allowed - moves.begin());
        return *allowed;
    };
}

inline bool tempts(Habit habit, const Board& board, Direction direction, Direction usual) {
    const Slide move = slide(board, direction);
    const Slide usualMove = slide(board, usual);
    const int corner = cornerOfLargest(board);
    const bool leaves = corner >= 0 && cornerOfLargest(move.board) < 0;
    // The largest tile's larger neighbour shows where the home row runs.
    const bool homeIsRow = corner >= 0 && board.cells[corner ^ 1] > board.cells[corner ^ 4];
    const bool isAlongHome = homeIsRow == (direction == Direction::Left || direction == Direction::Right);
    switch (habit) {
    case Habit::LeavesCorner:
        return leaves && !isAlongHome;
    case Habit::UnlockedRow:
        return leaves && isAlongHome;
    case Habit::BuriesTile:
        return !leaves && walledIn(move.board) > std::max(walledIn(board), walledIn(usualMove.board));
    default:
        return !leaves && move.points < usualMove.points;
    }
}

inline constexpr std::array plantedHabits{Habit::LeavesCorner, Habit::UnlockedRow, Habit::BuriesTile,
                                          Habit::PassesMerge};

// Follows `usual`, but gives in to the habit whenever it can. One move in a hundred is a slip of any kind.
inline Choose withHabit(Habit habit, engine::Player& usual, Seed seed) {
    return [habit, &usual, rng = Rng(~seed)](const Board& board) mutable {
        const auto moves = preferences(usual, board);
        if (rng.below(100) == 0) {
            return moves[rng.below(static_cast<int>(moves.size()))];
        }
        const auto bad =
            std::ranges::find_if(moves, [&](Direction each) { return tempts(habit, board, each, moves.front()); });
        return bad != moves.end() ? *bad : moves.front();
    };
}

} // namespace twenty48::test

#include "coach/practice/puzzle.hpp"

#include "play/game.hpp"
#include "rules/notation.hpp"
#include "rules/spawn_odds.hpp"

#include <chrono>

namespace twenty48::practice {
namespace {

constexpr int shortestPar = 10;
constexpr int longestPar = 16;

// Large tiles are worth most along a path that winds from the top left corner.
std::int64_t worthOf(const Board& board) {
    constexpr std::array<std::int64_t, cellCount> weights{300, 200, 140, 100, 24, 32, 44, 64, 16, 12, 8, 6, 1, 2, 3, 4};
    std::int64_t worth = std::int64_t{400} * board.emptyCount();
    for (int cell = 0; cell < cellCount; ++cell) {
        worth += board.cells[cell] == 0 ? 0 : weights[cell] * tileValue(board.cells[cell]);
    }
    return worth;
}

std::int64_t worthAfterBestSlide(const Board& board) {
    std::int64_t best = 0;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        best = slid.moved ? std::max(best, worthOf(slid.board)) : best;
    }
    return best;
}

// The boards from which it moved. None if it did not make the goal.
std::vector<Board> parGame(Game game, Exponent goal) {
    std::vector<Board> boards;
    while (game.board().largest() < goal) {
        const auto move = parMove(game.board());
        if (!move) {
            return {};
        }
        boards.push_back(game.board());
        game.move(*move);
    }
    return boards;
}

} // namespace

Result<Seed> parsePuzzleDate(std::string_view text) {
    using namespace std::chrono;
    const auto date = parseSeed(text);
    if (!date || text.size() != 8 ||
        !year_month_day(year(static_cast<int>(*date / 10000)), month(*date / 100 % 100), day(*date % 100)).ok()) {
        return Error{"puzzle.badDate"};
    }
    return *date;
}

// The position comes from a game, shortly before that made the goal. It is then played again with other tiles.
Puzzle puzzleOf(Seed date) {
    Rng rng(date);
    const auto goal = static_cast<Exponent>(8 + rng.below(2));
    for (;;) {
        const auto boards = parGame(Game(static_cast<Seed>(rng.next())), goal);
        for (int back = longestPar; back >= shortestPar && !boards.empty(); --back) {
            const Board& board = boards[boards.size() - back];
            const auto seed = static_cast<Seed>(rng.next());
            const auto par = static_cast<int>(parGame(Game(seed, board), goal).size());
            if (par >= shortestPar && par <= longestPar) {
                return {.date = date, .board = board, .seed = seed, .goal = goal, .par = par};
            }
        }
    }
}

std::optional<Direction> parMove(const Board& board) {
    std::optional<Direction> best;
    std::int64_t bestWorth = -1;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            constexpr SpawnOdds<std::int64_t> odds{spawnTenths.two, spawnTenths.four};
            const std::int64_t worth = sumOverSpawns(slid.board, odds, worthAfterBestSlide) / slid.board.emptyCount();
            if (worth > bestWorth) {
                best = direction;
                bestWorth = worth;
            }
        }
    }
    return best;
}

} // namespace twenty48::practice

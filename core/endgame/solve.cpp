#include "endgame/solve.hpp"

#include "rules/slide.hpp"

#include <cmath>

namespace twenty48::endgame {
namespace {

constexpr std::uint32_t smallestTarget = 8;
constexpr std::uint32_t largestTarget = 2048;
// Numbering lists every way to fill half of the free cells.
constexpr double mostFillings = 2e6;

struct Question {
    Puzzle puzzle;
    std::array<std::optional<Bitboard>, 4> slides;
};

Question withFixedWalls(const Board& board, Exponent target) {
    Question question{.puzzle = {.layouts = {{}}, .largestFree = static_cast<Exponent>(target - 1)},
                      .slides = slidesAmongWalls(board, target)};
    Puzzle& puzzle = question.puzzle;
    Board walls;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (board.cells[cell] >= target) {
            walls.cells[cell] = board.cells[cell];
            puzzle.layouts.front().tiles |= Bitboard{wall} << (4 * cell);
        }
    }
    // Equal walls side by side merge whenever their line is pushed.
    for (int cell = 0; cell < cellCount; ++cell) {
        const auto hasTwinAt = [&](int other) {
            return walls.cells[cell] != 0 && walls.cells[other] == walls.cells[cell];
        };
        if (cell % boardSide > 0 && hasTwinAt(cell - 1)) {
            puzzle.isBarred[indexOf(Direction::Left)] = puzzle.isBarred[indexOf(Direction::Right)] = true;
        }
        if (cell >= boardSide && hasTwinAt(cell - boardSide)) {
            puzzle.isBarred[indexOf(Direction::Up)] = puzzle.isBarred[indexOf(Direction::Down)] = true;
        }
    }
    for (const Direction direction : allDirections) {
        if (puzzle.isBarred[indexOf(direction)]) {
            // No layout has a board without walls.
            question.slides[indexOf(direction)] = 0;
        }
    }
    puzzle.firstSum = static_cast<int>(board.tileSum() - walls.tileSum());
    puzzle.lastSum = walls.emptyCount() * static_cast<int>(tileValue(puzzle.largestFree));
    return question;
}

Result<Question> inFormation(const Board& board, const Formation& formation, Exponent target) {
    auto placement = place(board, formation, target);
    placement = placement ? placement : place(board, formation, target, /*isWholeWay=*/true);
    if (!placement) {
        return Error{"engine.notInFormation", {{"name", formation.name}, {"walls", formation.wallCount()}}};
    }
    Question question{placement->endgame.puzzle(), placement->slidesOf(board)};
    question.puzzle.firstSum = placement->freeSumOf(board);
    return question;
}

bool isTooLarge(const Puzzle& puzzle) {
    const int freeCells = emptyCount(puzzle.layouts.front().tiles);
    return tileValue(puzzle.largestFree) >= largestTarget ||
           std::pow(puzzle.largestFree + 1, (freeCells + 1) / 2) > mostFillings || countBoards(puzzle) > mostBoards;
}

} // namespace

std::optional<Error> faultOf(const Rules& rules) {
    if (rules.target == 0 && rules.formation.empty()) {
        return Error{"engine.noRules"};
    }
    if (rules.target != 0 &&
        (!std::has_single_bit(rules.target) || rules.target < smallestTarget || rules.target > largestTarget)) {
        return Error{"engine.target", {{"smallest", smallestTarget}, {"largest", largestTarget}}};
    }
    if (!rules.formation.empty() && formationNamed(rules.formation) == nullptr) {
        std::string names;
        for (const Formation& formation : formations) {
            names.append(names.empty() ? "" : ", ").append(formation.name);
        }
        return Error{"engine.formation", {{"names", names}}};
    }
    return std::nullopt;
}

Result<Answer> solve(const Board& board, const Rules& rules, const std::function<void(double)>& onProgress) {
    if (const auto fault = faultOf(rules)) {
        return *fault;
    }
    const auto target = static_cast<Exponent>(rules.target == 0 ? 0 : std::countr_zero(rules.target));
    auto question = rules.formation.empty() ? withFixedWalls(board, target)
                                            : inFormation(board, *formationNamed(rules.formation), target);
    if (!question) {
        return question.error();
    }
    Puzzle& puzzle = question->puzzle;
    Answer answer{.target = static_cast<Exponent>(puzzle.largestFree + 1), .chances = {}};
    if (!canMove(board)) {
        return answer;
    }
    if (isTooLarge(puzzle)) {
        return Error{"engine.puzzleTooLarge",
                     {{"cells", emptyCount(wallCells(puzzle.layouts.front().tiles))},
                      {"tile", tileValue(answer.target)},
                      {"millions", static_cast<int>(mostBoards / 1e6)}}};
    }
    puzzle.keepsEverySum = false;
    Solution solution(std::move(puzzle));
    while (solution.advance()) {
        if (onProgress) {
            onProgress(solution.progress());
        }
    }
    answer.chances = chancesOf(solution, question->slides);
    answer.positions = solution.positions();
    return answer;
}

} // namespace twenty48::endgame

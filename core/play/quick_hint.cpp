#include "play/quick_hint.hpp"

#include "rules/spawn_odds.hpp"

namespace twenty48 {
namespace {

// Of ten new tiles, how many leave a move.
std::uint32_t survivalsOf(const Board& slid) {
    return sumOverSpawns(slid, spawnTenths, canMove) / slid.emptyCount();
}

std::optional<Direction> highest(const Board& board, std::uint32_t valueOfSurvival) {
    std::optional<Direction> best;
    std::uint32_t bestValue = 0;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        const std::uint32_t value = slid.moved ? quickValue(slid) + (valueOfSurvival * survivalsOf(slid.board)) : 0;
        if (value > bestValue) {
            best = direction;
            bestValue = value;
        }
    }
    return best;
}

} // namespace

std::uint32_t quickValue(const Slide& slide) {
    constexpr std::uint32_t pointsForEmptyCell = 16;
    return slide.points + (pointsForEmptyCell * static_cast<std::uint32_t>(slide.board.emptyCount()));
}

std::optional<Direction> quickHint(const Board& board) {
    return highest(board, 0);
}

std::optional<Direction> standInHint(const Board& board) {
    return highest(board, 4 * tileValue(largestExponent));
}

} // namespace twenty48

#include "train/puzzle_table.hpp"

namespace twenty48::train {
namespace {

using endgame::certain;
using endgame::Chance;

// With only five walls, most games recover when the sixth is made in another cell, and many when the formation breaks.
// A solution that did not know this would risk the game to avoid either.
constexpr Chance misplaced = 59000;
constexpr Chance broken = 39000;
// The most that the free tiles sum to when a puzzle begins.
constexpr int sumAtStart = 16;

} // namespace

PuzzleTable::PuzzleTable(const engine::Formation& formation, const OnProgress& onProgress, int leastSum)
    : formation_(formation),
      next_(formation.next != nullptr ? std::make_unique<PuzzleTable>(*formation.next, onProgress) : nullptr),
      bestNext_(next_ != nullptr ? next_->solution_.bestUpTo(sumAtStart) : certain), solution_(describe(leastSum)) {
    while (solution_.advance()) {
        onProgress(solution_.progress());
    }
}

endgame::Puzzle PuzzleTable::describe(int leastSum) const {
    const auto target = static_cast<int>(tileValue(formation_.target));
    endgame::Puzzle puzzle{.layouts = {},
                           .largestFree = formation_.largestFree(),
                           .firstSum = leastSum,
                           .lastSum = target + std::min(48, target),
                           .mostTwins = 2,
                           .worthOfBreaking = formation_.wallCount() < engine::mostWalls ? broken : Chance{0},
                           .worthOfEnding = [this](Bitboard slid) { return worthOfEnding(slid); }};
    for (const engine::Layout& layout : formation_.layouts) {
        puzzle.layouts.push_back(
            {.tiles = withPlainWalls(layout.walls), .keptEmpty = layout.mask & (emptyCells(layout.walls) * 0xf)});
    }
    return puzzle;
}

// The smallest wall keeps its value, since the twin has to merge with it.
Bitboard PuzzleTable::withPlainWalls(Bitboard board) const {
    const int smallestPlain = std::max(int{winningExponent}, formation_.target + 2);
    for (int cell = 0; cell < cellCount; ++cell) {
        board |= Bitboard{cellAt(board, cell) >= smallestPlain ? endgame::wall : 0U} << (4 * cell);
    }
    return board;
}

Chance PuzzleTable::worthOfEnding(Bitboard slid) const {
    const auto isIn = [slid](const endgame::Layout& layout) {
        return layout.holds(slid) && (slid & layout.keptEmpty) == 0;
    };
    if (next_ != nullptr && std::ranges::any_of(next_->solution_.puzzle().layouts, isIn)) {
        const std::uint32_t share = next_->solution_.after(slid).value_or(0) * std::uint32_t{certain} / bestNext_;
        return static_cast<Chance>(std::min<std::uint32_t>(certain, share));
    }
    const auto& layouts = solution_.puzzle().layouts;
    if (formation_.wallCount() < engine::mostWalls) {
        return std::ranges::any_of(layouts, isIn) ? misplaced : broken;
    }
    const auto isShutIn = [slid](const endgame::Layout& layout) {
        return endgame::wallCells(layout.tiles) == endgame::wallCells(slid) && (slid & layout.keptEmpty) != 0;
    };
    const bool isMerged = next_ == nullptr && countOf(slid, formation_.target + 1) > 0;
    return isMerged && std::ranges::none_of(layouts, isShutIn) ? certain : 0;
}

float PuzzleTable::chance(Bitboard slid) const {
    return static_cast<float>(solution_.after(withPlainWalls(slid)).value_or(0)) / certain;
}

} // namespace twenty48::train

#include "engine/bitboard.hpp"

#include "rules/slide.hpp"

namespace twenty48::engine {
namespace {

std::uint32_t sumBelow(const Board& board, Exponent size) {
    std::uint32_t sum = 0;
    for (const Exponent tile : board.cells) {
        sum += tile < size ? tileValue(tile) : 0;
    }
    return sum;
}

// Closing a gap lets the tiles on its two sides merge sooner than they really can. So take a gap that leaves
// another next to it if that is among the large tiles, and otherwise the one that play will reach last.
Exponent gapToClose(const Board& board) {
    constexpr Exponent smallestSpareGap = 10;
    constexpr Exponent smallestGap = 3;
    const auto isMissing = [&](int exponent) { return std::ranges::count(board.cells, exponent) == 0; };
    for (Exponent gap = board.largest(); gap >= smallestSpareGap; --gap) {
        if (isMissing(gap) && isMissing(gap - 1)) {
            return gap;
        }
    }
    // 32768 fits as it is, so it is lowered only to make its puzzles those of the climb before. Those end otherwise.
    const bool fits = board.largest() == largestPacked;
    for (Exponent gap = board.largest(); gap >= (fits ? smallestSpareGap : smallestGap); --gap) {
        if (isMissing(gap) && (!fits || sumBelow(board, gap) + lastMerges < tileValue(gap))) {
            return gap;
        }
    }
    return 0;
}

} // namespace

const RowSlides rowSlides(RowSlides::Largest::Merge);

Bitboard pack(const Board& board) {
    Board scaled = board;
    while (scaled.largest() >= largestPacked) {
        const Exponent gap = gapToClose(scaled);
        if (gap == 0) {
            break;
        }
        for (Exponent& tile : scaled.cells) {
            tile -= static_cast<Exponent>(tile > gap);
        }
    }
    return packUnscaled(scaled);
}

RootMoves rootMoves(const Board& board, Bitboard packed) {
    const auto slid = slideAll(packed);
    RootMoves moves;
    std::ranges::transform(allDirections, moves.begin(), [&](Direction direction) {
        return slide(board, direction).moved ? std::optional(slid[indexOf(direction)]) : std::nullopt;
    });
    return moves;
}

} // namespace twenty48::engine

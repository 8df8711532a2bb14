#include "engine/network/features.hpp"

#include "rules/byte_vector.hpp"

#include <cstdlib>

namespace twenty48::engine {
namespace {

constexpr int sizeCount = largestPacked + 1;
// Tiles from this size up move only as walls for hundreds of moves.
constexpr int firstWall = 10;
constexpr unsigned wallSets = 1U << (sizeCount - firstWall);

// Two neighbours in a row.
struct Pair {
    int sum;
    // The left one less the right one.
    int tilt;
    // Each value is a bit.
    unsigned sizes;
};

constexpr auto pairs = [] {
    std::array<Pair, std::size_t{sizeCount} * sizeCount> made{};
    for (Bitboard cells = 0; Pair& pair : made) {
        const auto left = static_cast<int>(tileValue(cellAt(cells, 0)));
        const auto right = static_cast<int>(tileValue(cellAt(cells++, 1)));
        pair = {left + right, left - right, static_cast<unsigned>(left | right)};
    }
    return made;
}();

// The shape of four cells is which are empty, the order of the others, and which of those are one merge apart. So what
// is learned of 2, 4, 8 holds for 32, 64, 128 as well.
constexpr int shapeCount = 548;

Row lowestOfShape(Bitboard cells) {
    std::array<Row, sizeCount> lowered{};
    unsigned sizes = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        sizes |= 1U << cellAt(cells, cell);
    }
    int last = 0;
    for (sizes &= ~1U; sizes != 0; sizes &= sizes - 1) {
        const int size = std::countr_zero(sizes);
        lowered[size] = static_cast<Row>(last == 0 ? 1 : lowered[last] + std::min(size - last, 2));
        last = size;
    }
    Row lowest = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        lowest |= static_cast<Row>(lowered[cellAt(cells, cell)] << (4 * cell));
    }
    return lowest;
}

const auto shapes = [] {
    std::array<std::uint16_t, rowCount> made{};
    std::uint16_t count = 0;
    for (Bitboard cells = 0; cells < rowCount; ++cells) {
        const Row lowest = lowestOfShape(cells);
        made[cells] = lowest == cells ? count++ : made[lowest];
    }
    return made;
}();

// By the walls that are there: each size with the gaps between them closed, so that every climb has the same shapes.
constexpr auto closedSizes = [] {
    std::array<std::array<std::uint8_t, sizeCount>, wallSets> made{};
    for (unsigned walls = 0; walls < wallSets; ++walls) {
        for (int size = 0; size < sizeCount; ++size) {
            const int smaller = size > firstWall ? std::popcount((walls | 1) % (1U << (size - firstWall))) : 0;
            made[walls][size] = static_cast<std::uint8_t>(std::min(size, firstWall) + smaller);
        }
    }
    return made;
}();

// A cell's label is its tile. From 128 up it also tells how many sizes are larger, and from 2048 up only that.
constexpr int firstRanked = 7;
constexpr int rankCount = 7;
constexpr int labelCount = firstRanked + (rankCount * (firstWall + 2 - firstRanked));

constexpr auto labels = [] {
    std::array<std::array<std::uint8_t, sizeCount>, 1U << (sizeCount - firstRanked)> made{};
    for (unsigned ranked = 0; ranked < made.size(); ++ranked) {
        for (int size = 0; size < sizeCount; ++size) {
            const int kind = std::min(size, firstWall + 1) - firstRanked;
            const int rank = kind < 0 ? 0 : std::min(std::popcount(ranked >> (size + 1 - firstRanked)), rankCount - 1);
            made[ranked][size] = static_cast<std::uint8_t>(kind < 0 ? size : firstRanked + (rankCount * kind) + rank);
        }
    }
    return made;
}();

Bitboard mirrored(Bitboard board) {
    board = ((board & 0x0f0f0f0f0f0f0f0f) << 4) | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
    return ((board & 0x00ff00ff00ff00ff) << 8) | ((board >> 8) & 0x00ff00ff00ff00ff);
}

Bitboard upsideDown(Bitboard board) {
    board = std::rotl(board, 32);
    return ((board & 0x0000ffff0000ffff) << 16) | ((board >> 16) & 0x0000ffff0000ffff);
}

struct Weighed {
    // Upright.
    Bitboard board = 0;
    unsigned sum = 0;
    unsigned sizes = 0;
};

Weighed weighed(Bitboard board) {
    Weighed whole;
    int leftward = 0;
    int upward = 0;
#pragma GCC unroll 4
    for (int row = 0; row < boardSide; ++row) {
        const Pair& left = pairs[rowAt(board, row) & 0xff];
        const Pair& right = pairs[rowAt(board, row) >> 8];
        whole.sum += left.sum + right.sum;
        whole.sizes |= left.sizes | right.sizes;
        leftward += (2 * (left.sum - right.sum)) + left.tilt + right.tilt;
        upward += (3 - (2 * row)) * (left.sum + right.sum);
    }
    board = leftward < 0 ? mirrored(board) : board;
    board = upward < 0 ? upsideDown(board) : board;
    whole.board = std::abs(leftward) > std::abs(upward) ? transpose(board) : board;
    return whole;
}

Bitboard withGapsClosed(Bitboard board, unsigned walls) {
    using Halves [[gnu::vector_size(sizeof(Bytes))]] = Bitboard;
    const auto closed = Halves(pick(std::bit_cast<Bytes>(closedSizes[walls]), Bytes(Halves{board, board >> 4}) & 0xf));
    return closed[0] | (closed[1] << 4);
}

} // namespace

Features featuresOf(Bitboard slid) {
    Weighed whole = weighed(slid);
    // A search or a game of training may come to a board that can be scaled down.
    if (const unsigned found = whole.sizes >> firstWall; found >= wallSets / 2 && found != wallSets - 1) {
        whole = weighed(pack(unpack(slid)));
    }
    const auto [board, sum, sizes] = whole;
    const unsigned walls = sizes >> firstWall;
    Features features;
    std::size_t count = 0;
    unsigned taken = 0;
    const auto add = [&](unsigned kind, unsigned kinds) {
        features[count++] = static_cast<std::uint16_t>(taken + kind);
        taken += kinds;
    };

    const Bitboard rows = withGapsClosed(board, walls);
    const Bitboard columns = transpose(rows);
#pragma GCC unroll 4
    for (int line = 0; line < boardSide; ++line) {
        add(shapes[rowAt(rows, line)], shapeCount);
        add(shapes[rowAt(columns, line)], shapeCount);
    }
#pragma GCC unroll 9
    for (const int topLeft : {0, 1, 2, 4, 5, 6, 8, 9, 10}) {
        const Bitboard square = rows >> (4 * topLeft);
        add(shapes[(square & 0xff) | ((square >> 8) & 0xff00)], shapeCount);
    }
#pragma GCC unroll 16
    for (int cell = 0; cell < cellCount; ++cell) {
        add(labels[sizes >> firstRanked][cellAt(board, cell)], labelCount);
    }

    // How far the climb has come, how crowded that makes it, and the largest merge that is still owed.
    const unsigned besideWalls = sum - (walls << firstWall);
    const unsigned owed = 32 - std::countl_zero(sum ^ sizes);
    add(sum % 128 / 2, 64);
    add((7 * std::min(besideWalls / 16, 79U)) + std::popcount(walls), 7 * 80);
    add(walls, wallSets);
    add((12 * std::min(emptyCount(board), 11)) + std::min(std::popcount(sum / 16), 11), 12 * 12);
    add((10 * std::min(owed, 17U)) + std::popcount(sizes >> firstRanked), 10 * 18);
    return features;
}

Upright uprightOf(Bitboard board) {
    const Weighed whole = weighed(board);
    return {whole.board, whole.sum};
}

} // namespace twenty48::engine

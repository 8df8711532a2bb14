#include "engine/finish/network.hpp"

#include <cstdlib>

namespace twenty48::engine::finish {
namespace {

constexpr int sizeCount = largestPacked + 1;

// How two neighbours differ, and how large the smaller is. By the byte that holds both.
constexpr int pairKinds = 45;
constexpr auto kindsOfPairs = [] {
    std::array<std::uint8_t, std::size_t{sizeCount} * sizeCount> kinds{};
    for (int one = 0; one < sizeCount; ++one) {
        for (int other = 0; other < sizeCount; ++other) {
            const int ofTiles = (7 * std::min((std::min(one, other) - 1) / 2, 5)) + std::clamp(one - other, -3, 3) + 3;
            const int besideGap = 42 + (one > 0 ? 1 : 0) + (other > 0 ? 2 : 0);
            kinds[one + (sizeCount * other)] = static_cast<std::uint8_t>(one == 0 || other == 0 ? besideGap : ofTiles);
        }
    }
    return kinds;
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
    // Turned so that its weight leans to the top, and less strongly to the left.
    Bitboard board;
    int sum;
};

Weighed weighed(Bitboard board) {
    int sum = 0;
    int leftward = 0;
    int upward = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        const int value = (1 << cellAt(board, cell)) & ~1;
        sum += value;
        leftward += value * (3 - (2 * (cell % boardSide)));
        upward += value * (3 - (2 * (cell / boardSide)));
    }
    board = leftward < 0 ? mirrored(board) : board;
    board = upward < 0 ? upsideDown(board) : board;
    return {std::abs(leftward) > std::abs(upward) ? transpose(board) : board, sum};
}

// For each size, a bit for each cell that holds it.
using Places = std::array<unsigned, sizeCount>;

// The smallest size that the goal needs, or 0 while the tiles cannot make it.
int smallestNeeded(const Places& places) {
    int size = goal - 1;
    for (int needed = 2; size > 0 && std::popcount(places[size]) < needed; --size) {
        needed = 2 * (needed - std::popcount(places[size]));
    }
    return size;
}

// How many sizes do not touch the next one up.
int breaksInChain(const Places& places, int smallest) {
    int breaks = 0;
    for (int size = std::max(smallest, 3); size < goal - 1; ++size) {
        const unsigned own = places[size];
        const unsigned around = (own << 4) | (own >> 4) | ((own & 0x7777) << 1) | ((own & 0xeeee) >> 1);
        breaks += own != 0 && places[size + 1] != 0 && (around & places[size + 1]) == 0 ? 1 : 0;
    }
    return breaks;
}

} // namespace

Features featuresOf(Bitboard slid) {
    const auto [board, sum] = weighed(slid);
    Features features;
    std::size_t count = 0;
    int taken = 0;
    const auto add = [&](int kind, int kinds) {
        features[count++] = static_cast<std::uint16_t>(taken + kind);
        taken += kinds;
    };
    Places places{};
    for (int cell = 0; cell < cellCount; ++cell) {
        add(cellAt(board, cell), sizeCount);
        places[cellAt(board, cell)] |= 1U << cell;
    }
    for (const Bitboard lines : {board, transpose(board)}) {
        for (int line = 0; line < boardSide; ++line) {
            for (int place = 0; place + 1 < boardSide; ++place) {
                add(kindsOfPairs[(rowAt(lines, line) >> (4 * place)) & 0xff], pairKinds);
            }
        }
    }
    const int lack = static_cast<int>(tileValue(goal)) - sum;
    const int smallest = smallestNeeded(places);
    add(std::clamp((lack / 2) + 16, 0, 79), 80);
    add(std::clamp((lack + 96) / 16, 0, 13), 14);
    add(smallest, 15);
    add(std::popcount(places[0]), 15);
    add(breaksInChain(places, smallest), 12);
    return features;
}

} // namespace twenty48::engine::finish

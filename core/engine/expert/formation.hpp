#pragma once

// The crowded end of a climb, as a puzzle that recurs at every scale. Six large tiles stand as walls, and the ten
// other cells have to build a twin for the smallest of them, the target. Before that, five walls wait for the sixth.
//
// A puzzle board is always turned the same way, and its other walls are tiles that nothing can merge with.

#include "engine/bitboard.hpp"

#include <span>

namespace twenty48::engine {

inline constexpr int fewestWalls = 5;
inline constexpr int mostWalls = 6;
inline constexpr Exponent smallestTarget = 8;
inline constexpr Exponent largestTarget = 10;

// One way for a formation's walls to stand. They are all in the upper half.
struct Layout {
    Bitboard walls = 0;
    // All four bits of each cell that has to match.
    Bitboard mask = 0;
    // Where the smallest wall belongs.
    int lastCell = 0;
    // The free cells of the upper half.
    std::array<int, (cellCount / 2) - fewestWalls> sideCells{};
    int sideCount = 0;

    // From the upper half's board code, in which `9` marks the target, and `-` a free cell that must be empty.
    constexpr Layout(std::string_view code, Exponent target) {
        for (int cell = 0; cell < cellCount / 2; ++cell) {
            if (code[cell] == '0' || code[cell] == '-') {
                sideCells[sideCount++] = cell;
            } else {
                walls |= Bitboard(code[cell] == '9' ? target : code[cell] - 'a' + 10) << (4 * cell);
                lastCell = cell;
            }
            mask |= Bitboard{code[cell] == '0' ? 0U : 0xfU} << (4 * cell);
        }
    }

    constexpr bool holds(Bitboard board) const { return (board & mask) == walls; }
};

// The layouts that play may pass between. The first is the usual one.
struct Formation {
    std::string_view name;
    Exponent target = 0;
    std::span<const Layout> layouts;
    // Whether it is worth playing with the smallest wall in another wall's cell. The search then unites the twins.
    bool takesAnyOrder = false;
    // The puzzle that begins when this one is solved. Where that leaves the small tiles then matters as much as
    // solving it.
    const Formation* next = nullptr;
    // The sum of the free tiles at which it takes over from the puzzle for half its target.
    int firstSum = 0;

    constexpr int wallCount() const { return (cellCount / 2) - layouts.front().sideCount; }
    // With a wall missing, the target is that wall, and has to be made in its place.
    constexpr Exponent largestFree() const { return wallCount() == mostWalls ? target : target - 1; }

    bool holds(Bitboard board) const {
        return std::ranges::any_of(layouts, [board](const Layout& layout) { return layout.holds(board); });
    }

    bool leadsOn(Bitboard slid) const { return next != nullptr && next->holds(slid); }
    bool allows(Bitboard slid) const { return holds(slid) || leadsOn(slid); }
};

// The second row slides, but a tile behind it would shut the top right cell in for good.
template <Exponent target>
inline constexpr std::array threeAndThree{Layout("fed0cb90", target), Layout("fed0-cb9", target)};

template <Exponent target>
inline constexpr std::array fourAndTwo{Layout("fedcb900", target), Layout("fedc0b90", target),
                                       Layout("fedc00b9", target)};

// Two 1024s make a `b`, so that cannot be a wall.
inline constexpr std::array threeAndThreeLast{Layout("fed0cf90", 10), Layout("fed0-cf9", 10)};

inline constexpr std::array threeAndTwo{Layout("fed0cb00", 0), Layout("fed0-cb0", 0), Layout("fed0--cb", 0)};

inline constexpr Formation threeAndThree512{"three-and-three-512", 9, threeAndThree<9>, true};
inline constexpr Formation fourAndTwo512{"four-and-two-512", 9, fourAndTwo<9>};
inline constexpr Formation threeAndThree256{"three-and-three-256", 8, threeAndThree<8>, false, &threeAndThree512};
inline constexpr Formation threeAndTwo256{"three-and-two-256", 8, threeAndTwo, true, &threeAndThree256};
// The last puzzle before 65536. The way to its first 512 is the usual one, so it begins only in time to place that
// tile.
inline constexpr Formation threeAndThree1024{"three-and-three-1024", 10, threeAndThreeLast, true, nullptr, 448};

inline constexpr std::array formations{threeAndThree512, fourAndTwo512, threeAndThree256, threeAndTwo256,
                                       threeAndThree1024};

} // namespace twenty48::engine

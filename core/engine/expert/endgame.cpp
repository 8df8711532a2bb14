#include "engine/expert/endgame.hpp"

#include "rules/rng.hpp"

#include <vector>

namespace twenty48::engine {
namespace {

// The weights belong to these exact patterns and this hash.
struct Patterns {
    std::array<Bitboard, std::tuple_size_v<EndgameFeatures>> masks{};
    std::array<std::uint64_t, std::tuple_size_v<EndgameFeatures>> salts{};
};

// That many touching cells of the lower half.
constexpr Bitboard lowerCells(int count, Rng& rng) {
    Bitboard cells = 0;
    while (std::popcount(cells) < 4 * count) {
        const int cell = 8 + rng.below(8);
        const Bitboard own = Bitboard{0xf} << (4 * cell);
        const Bitboard around =
            (cell % 4 > 0 ? own >> 4 : 0) | (cell % 4 < 3 ? own << 4 : 0) | (own << 16) | (own >> 16);
        cells |= cells == 0 || (cells & around) != 0 ? own : 0;
    }
    return cells;
}

constexpr Patterns patterns = [] {
    constexpr std::array<Bitboard, 4> upperRows{0, 0xffff0000, 0xffffffff, 0xffffffff};
    Patterns made;
    Rng rng(1);
    for (std::size_t index = 0; index < made.masks.size(); ++index) {
        const Bitboard upper = upperRows[(index / 2) % upperRows.size()];
        made.masks[index] = upper | lowerCells(static_cast<int>(index / 8) + (upper == 0 ? 5 : 3), rng);
        made.salts[index] = rng.next();
    }
    return made;
}();

Direction turn(Direction direction, int symmetry) {
    constexpr std::array<int, 4> neighbours{1, 6, 9, 4};
    constexpr int origin = 5;
    const int step = turnCell(neighbours[indexOf(direction)], symmetry) - turnCell(origin, symmetry);
    return allDirections[std::ranges::find(neighbours, origin + step) - neighbours.begin()];
}

// Where a layout's walls are on a board that has not been turned yet.
struct Placement {
    // A bit for each cell.
    unsigned wallCells = 0;
    int lastCell = 0;
    std::size_t formation = 0;
    int symmetry = 0;
    Bitboard walls = 0;
};

std::vector<Placement> listPlacements() {
    std::vector<Placement> placements;
    for (std::size_t formation = 0; formation < formations.size(); ++formation) {
        for (const Layout& layout : formations[formation].layouts) {
            for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
                Placement placement{.formation = formation, .symmetry = symmetry, .walls = layout.walls};
                for (int cell = 0; cell < cellCount; ++cell) {
                    const int turned = turnCell(cell, symmetry);
                    placement.wallCells |= cellAt(layout.walls, turned) != 0 ? 1U << cell : 0;
                    placement.lastCell = turned == layout.lastCell ? cell : placement.lastCell;
                }
                placements.push_back(placement);
            }
        }
    }
    return placements;
}

const std::vector<Placement> placements = listPlacements();

struct Walls {
    int count = 0;
    Exponent smallest = 0;
};

// The five or six largest sizes on the board, if they are large enough for a puzzle and the rest are small enough.
std::optional<Walls> wallsOf(Bitboard board, Exponent topTarget) {
    unsigned sizes = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        sizes |= 1U << cellAt(board, cell);
    }
    const int count = std::min(std::popcount(sizes >> smallestTarget), mostWalls);
    if (count < fewestWalls || std::popcount(sizes >> topTarget) > mostWalls) {
        return std::nullopt;
    }
    for (int wall = 1; wall < count; ++wall) {
        sizes ^= std::bit_floor(sizes);
    }
    return Walls{count, static_cast<Exponent>(std::bit_width(sizes) - 1)};
}

Puzzle puzzleOf(Bitboard board, const Placement& placement) {
    Puzzle puzzle{.formation = placement.formation, .symmetry = placement.symmetry, .board = placement.walls};
    for (int cell = 0; cell < cellCount; ++cell) {
        if (((placement.wallCells >> cell) & 1) == 0) {
            puzzle.board |= Bitboard{cellAt(board, cell)} << (4 * turnCell(cell, placement.symmetry));
            puzzle.freeSum += static_cast<int>(tileValue(cellAt(board, cell)));
        }
    }
    return puzzle;
}

} // namespace

void findEndgameFeatures(Bitboard slid, int freeSum, EndgameFeatures& found) {
    for (std::size_t index = 0; index < found.size(); ++index) {
        // Every other pattern also knows roughly how far the climb has come.
        const std::uint64_t stage = (index % 2) * static_cast<std::uint64_t>(freeSum / 64);
        std::uint64_t hash = ((slid & patterns.masks[index]) + patterns.salts[index]) * 0x9e3779b97f4a7c15;
        hash = (hash ^ (hash >> 32) ^ stage) * 0xd6e8feb86659fd93;
        found[index] = static_cast<std::uint32_t>(hash >> (64 - endgameBits));
    }
}

std::optional<Puzzle> findPuzzle(Bitboard board, Exponent topTarget) {
    const auto walls = wallsOf(board, topTarget);
    if (!walls) {
        return std::nullopt;
    }
    unsigned largeCells = 0;
    unsigned smallestCells = 0;
    std::uint32_t belowWalls = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        belowWalls += cellAt(board, cell) < walls->smallest ? tileValue(cellAt(board, cell)) : 0;
        largeCells |= cellAt(board, cell) >= walls->smallest ? 1U << cell : 0;
        smallestCells |= cellAt(board, cell) == walls->smallest ? 1U << cell : 0;
    }
    const bool isWhole = walls->count == mostWalls;
    const Exponent inReach = belowWalls < threeAndThree1024.firstSum ? largestTarget - 1 : largestTarget;
    const Exponent target = isWhole ? std::min({walls->smallest, topTarget, inReach}) : smallestTarget;
    // Twins are left to the search, unless their merge begins another puzzle.
    const bool beginsPuzzle = isWhole && countOf(board, walls->smallest + 1) == 0;
    const Placement* best = nullptr;
    for (const Placement& placement : placements) {
        const Formation& formation = formations[placement.formation];
        const unsigned last = 1U << placement.lastCell;
        const unsigned twins = formation.next != nullptr && beginsPuzzle ? smallestCells & ~last : 0;
        if (placement.wallCells == (largeCells & ~twins) && formation.wallCount() == walls->count &&
            formation.target == target &&
            ((smallestCells & last) != 0 || (best == nullptr && formation.takesAnyOrder))) {
            best = &placement;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const Puzzle puzzle = puzzleOf(board, *best);
    return formations[puzzle.formation].holds(puzzle.board) ? std::optional(puzzle) : std::nullopt;
}

Reluctances judgeEndgame(const Puzzle& puzzle, const Endgames& endgames) {
    const Formation& formation = formations[puzzle.formation];
    const auto slides = slideAll(puzzle.board);
    std::array<std::optional<int>, 4> preferences;
    for (const Direction direction : allDirections) {
        const Bitboard slid = slides[indexOf(turn(direction, puzzle.symmetry))];
        if (slid == puzzle.board || !formation.allows(slid)) {
            continue;
        }
        // To the puzzle one way of making the twin is as good as another, but some strand the merges that follow.
        if (formation.next == nullptr && countOf(slid, formation.target) > 1) {
            return {};
        }
        EndgameFeatures features;
        findEndgameFeatures(slid, puzzle.freeSum, features);
        int preference = 0;
        for (const std::uint32_t feature : features) {
            preference += endgames[puzzle.formation][feature];
        }
        preferences[indexOf(direction)] = preference;
    }
    const int favourite = std::ranges::max(preferences).value_or(0);
    Reluctances reluctances;
    std::ranges::transform(preferences, reluctances.begin(), [favourite](std::optional<int> preference) {
        return preference ? std::optional(static_cast<float>(favourite - *preference) / endgameUnit) : std::nullopt;
    });
    return reluctances;
}

} // namespace twenty48::engine

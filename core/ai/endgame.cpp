#include "ai/endgame.hpp"

#include "rules/rng.hpp"

namespace twenty48::ai {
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
        const Bitboard around = (cell % 4 > 0 ? own >> 4 : 0) | (cell % 4 < 3 ? own << 4 : 0) | (own << 16) | (own >> 16);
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

// How well a turned board's walls fit a layout: 0 not at all, 1 by their cells, 2 with the smallest in its place too.
int fit(const Board& turned, const Layout& layout, Exponent target) {
    for (int cell = 0; cell < cellCount; ++cell) {
        if ((turned.cells[cell] >= target) != (cellAt(layout.mask, cell) != 0)) {
            return 0;
        }
    }
    return turned.cells[layout.smallestWallCell] == target ? 2 : 1;
}

Puzzle puzzleOf(const Board& turned, const Layout& layout, Exponent target) {
    Board free = turned;
    std::ranges::replace_if(free.cells, [target](Exponent tile) { return tile >= target; }, 0);
    return {.board = layout.walls | pack(free), .freeSum = static_cast<int>(free.tileSum()), .target = target};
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

std::optional<Puzzle> findPuzzle(const Board& board) {
    auto sorted = board.cells;
    std::ranges::sort(sorted, std::greater{});
    const auto largest = std::span(sorted).first<wallCount + 1>();
    const Exponent target = sorted[wallCount - 1];
    if (std::ranges::adjacent_find(largest) != largest.end() || sorted[wallCount] >= puzzleTarget) {
        return std::nullopt;
    }
    std::optional<Puzzle> best;
    int bestFit = 0;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        Board turned;
        for (int cell = 0; cell < cellCount; ++cell) {
            turned.cells[turnCell(cell, symmetry)] = board.cells[cell];
        }
        for (std::size_t formation = 0; formation < formations.size(); ++formation) {
            for (const Layout& layout : formations[formation]) {
                if (const int quality = fit(turned, layout, target); quality > bestFit) {
                    bestFit = quality;
                    best = puzzleOf(turned, layout, target);
                    best->formation = formation;
                    best->symmetry = symmetry;
                }
            }
        }
    }
    return best;
}

std::optional<Direction> endgameMove(const Puzzle& puzzle, std::span<const std::int16_t> weights) {
    const auto slides = slideAll(puzzle.board);
    std::optional<Direction> best;
    int bestPreference = 0;
    for (const Direction direction : allDirections) {
        const Bitboard slid = slides[indexOf(turn(direction, puzzle.symmetry))];
        if (slid == puzzle.board || !keepsWalls(formations[puzzle.formation], slid)) {
            continue;
        }
        EndgameFeatures features;
        findEndgameFeatures(slid, puzzle.freeSum, features);
        int preference = 0;
        for (const std::uint32_t feature : features) {
            preference += weights[feature];
        }
        if (!best || preference > bestPreference) {
            best = direction;
            bestPreference = preference;
        }
    }
    return best;
}

} // namespace twenty48::ai

#include "endgame/formation.hpp"

namespace twenty48::endgame {
namespace {

constexpr Exponent smallestTarget = 4;
constexpr Exponent smallestWithHalfTile = 7;
constexpr Exponent smallestWithLimit = 9;
constexpr Exponent largestInPage = 9;

Bitboard amongWalls(const Board& board, Exponent target) {
    Bitboard packed = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        packed |= Bitboard{board.cells[cell] >= target ? wall : board.cells[cell]} << (4 * cell);
    }
    return packed;
}

Bitboard turn(Bitboard board, int symmetry) {
    Bitboard turned = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        turned |= Bitboard{cellAt(board, cell)} << (4 * turnCell(cell, symmetry));
    }
    return turned;
}

bool fits(const Layout& layout, Bitboard board) {
    for (int cell = 0; cell < cellCount; ++cell) {
        if (cellAt(layout.caps, cell) != 0 && cellAt(board, cell) > cellAt(layout.caps, cell)) {
            return false;
        }
    }
    return layout.holds(board);
}

bool fitsAny(const std::vector<Layout>& layouts, Bitboard board) {
    return std::ranges::any_of(layouts, [board](const Layout& layout) { return fits(layout, board); });
}

} // namespace

const Formation* formationNamed(std::string_view name) {
    for (const Formation& formation : formations) {
        if (formation.name == name) {
            return &formation;
        }
    }
    return nullptr;
}

Exponent Endgame::halfTile() const {
    const bool hasHome = formation->pictures.front().find('*') != std::string_view::npos;
    return hasHome && !isWholeWay && target >= smallestWithHalfTile ? target - 1 : 0;
}

bool Endgame::limitsClutter() const {
    return halfTile() != 0 && target >= smallestWithLimit;
}

int Endgame::mostFreeSum() const {
    const auto half = static_cast<int>(tileValue(target - 1));
    // tests/bench/endgame.cpp measures what the limit costs.
    return limitsClutter() ? half * 11 / 8 : half * (cellCount - formation->wallCount());
}

Puzzle Endgame::puzzle() const {
    return {.layouts = layouts(), .largestFree = static_cast<Exponent>(target - 1), .lastSum = mostFreeSum()};
}

Board Endgame::picture() const {
    const std::string_view usual = formation->pictures.front();
    Board board;
    for (std::size_t cell = 0; cell < usual.size(); ++cell) {
        board.cells[cell] = usual[cell] >= 'a' ? goal() - 1 - (usual[cell] - 'a') : 0;
    }
    if (halfTile() != 0) {
        board.cells[usual.rfind('*')] = halfTile();
    }
    return board;
}

std::vector<Layout> Endgame::layouts() const {
    std::vector<Layout> all;
    for (const std::string_view drawn : formation->pictures) {
        Layout layout;
        for (std::size_t cell = 0; cell < drawn.size(); ++cell) {
            layout.tiles |= Bitboard{drawn[cell] >= 'a' ? wall : 0U} << (4 * cell);
            layout.caps |= Bitboard{drawn[cell] == '_' ? 2U : 0U} << (4 * cell);
        }
        for (std::size_t cell = 0; cell < drawn.size(); ++cell) {
            if (halfTile() != 0 ? drawn[cell] == '*' : cell == 0) {
                all.push_back({.tiles = layout.tiles | (Bitboard{halfTile()} << (4 * cell)), .caps = layout.caps});
            }
        }
    }
    return all;
}

std::array<std::optional<Bitboard>, 4> slidesAmongWalls(const Board& board, Exponent target, int symmetry) {
    const Bitboard before = amongWalls(board, target);
    std::array<std::optional<Bitboard>, 4> slides;
    std::ranges::transform(wallSlides().slideAll(before), slides.begin(), [&](Bitboard slid) {
        return slid == before ? std::nullopt : std::optional(turn(slid, symmetry));
    });
    return slides;
}

std::array<std::optional<Bitboard>, 4> Placement::slidesOf(const Board& board) const {
    return slidesAmongWalls(board, endgame.target, symmetry);
}

Fate Placement::fateOf(const Board& board, Direction direction) const {
    const Bitboard slid = *slidesOf(board)[indexOf(direction)];
    const std::vector<Layout> layouts = endgame.layouts();
    if (countOf(slid, endgame.target) > 0) {
        return hasWallsOfAny(layouts, slid) ? Fate::Made : Fate::Left;
    }
    return fitsAny(layouts, slid) ? Fate::GoesOn : Fate::Left;
}

int Placement::freeSumOf(const Board& board) const {
    std::uint32_t sum = 0;
    for (const Exponent tile : board.cells) {
        sum += tile < endgame.target ? tileValue(tile) : 0;
    }
    return static_cast<int>(sum - tileValue(endgame.halfTile()));
}

std::optional<Placement> place(const Board& board, const Formation& formation, Exponent target, bool isWholeWay) {
    auto tiles = board.cells;
    std::ranges::sort(tiles, std::greater());
    const int walls = formation.wallCount();
    const Endgame endgame{&formation, target != 0 ? target : tiles[walls - 1], isWholeWay};
    const bool hasWalls = tiles[walls - 1] >= endgame.target && tiles[walls] < endgame.target &&
                          std::adjacent_find(tiles.begin(), tiles.begin() + walls) == tiles.begin() + walls;
    if (!hasWalls || endgame.target < smallestTarget || Placement{endgame}.isCluttered(board)) {
        return std::nullopt;
    }
    const std::vector<Layout> layouts = endgame.layouts();
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        if (fitsAny(layouts, turn(amongWalls(board, endgame.target), symmetry))) {
            return Placement{endgame, symmetry};
        }
    }
    return std::nullopt;
}

std::optional<Placement> findPlacement(const Board& board, std::string_view name) {
    for (const Formation& formation : formations) {
        const auto found = name.empty() || name == formation.name ? place(board, formation) : std::nullopt;
        if (found && found->endgame.target <= largestInPage) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace twenty48::endgame

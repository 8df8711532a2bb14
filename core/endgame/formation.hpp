#pragma once

// The formations that players name, and how one is found on a real board.

#include "endgame/puzzle.hpp"

#include <optional>
#include <string_view>

namespace twenty48::endgame {

struct Formation {
    std::string_view name;
    // The ways in which its walls may stand, row by row, and the usual one first. The walls are letters, from `a` for
    // the largest. `*` is a home for the half tile, and `_` a cell in which a move may leave no more than a 4.
    std::array<std::string_view, 3> pictures;

    constexpr int wallCount() const {
        return static_cast<int>(std::ranges::count_if(pictures.front(), [](char cell) { return cell >= 'a'; }));
    }
};

inline constexpr std::array formations{
    Formation{"snake", {"abcd.*fe"}},
    Formation{"double-perimeter", {"abc*def*"}},
    Formation{"t", {"ad*fbc.e", "ad*_bc.f...e", "ad*_bc._...f...e"}},
    Formation{"perimeter", {"abc.def.gh"}},
};

const Formation* formationNamed(std::string_view name);

// A formation at one size. The task is to make a second of its smallest wall, the target.
struct Endgame {
    const Formation* formation = nullptr;
    Exponent target = 0;

    // Ten free cells are too many to solve the whole way to a large target in seconds. Unless this is set, such an
    // endgame begins once half of the target stands in a home, and that tile then belongs to the formation.
    bool isWholeWay = false;

    // That tile, or 0.
    Exponent halfTile() const;
    // From 512 on, the formation is also left when its free tiles add up to more than this. Otherwise they never can.
    int mostFreeSum() const;
    bool limitsClutter() const;
    // What the walls merge into, if each is twice the next.
    Exponent goal() const { return static_cast<Exponent>(target + formation->wallCount()); }
    // Those walls and the half tile, where they usually stand.
    Board picture() const;
    std::vector<Layout> layouts() const;
    Puzzle puzzle() const;

    bool operator==(const Endgame&) const = default;
};

// What a move does to an endgame.
enum class Fate : std::uint8_t { GoesOn, Made, Left };

// An endgame as it lies on a board, in any corner.
struct Placement {
    Endgame endgame;
    int symmetry = 0;

    // The board after each move, as the solver sees it. A blocked move has none.
    std::array<std::optional<Bitboard>, 4> slidesOf(const Board& board) const;
    // Of a move that is not blocked.
    Fate fateOf(const Board& board, Direction direction) const;
    // Of the tiles that are not part of the formation.
    int freeSumOf(const Board& board) const;
    bool isCluttered(const Board& board) const { return freeSumOf(board) > endgame.mostFreeSum(); }
};

// As Placement::slidesOf, with every tile from `target` up as a wall.
std::array<std::optional<Bitboard>, 4> slidesAmongWalls(const Board& board, Exponent target, int symmetry = 0);

// Without a `target`, it is the smallest of as many tiles as the formation has walls. No two walls may be equal.
std::optional<Placement> place(const Board& board, const Formation& formation, Exponent target = 0,
                               bool isWholeWay = false);

// At a size that the page can solve. Without a name, in the first formation that fits.
std::optional<Placement> findPlacement(const Board& board, std::string_view name = {});

} // namespace twenty48::endgame

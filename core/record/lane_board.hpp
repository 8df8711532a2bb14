#pragma once

#include "rules/byte_vector.hpp"
#include "rules/direction.hpp"
#include "rules/spawn.hpp"

#include <bit>
#include <utility>

namespace twenty48 {

// A board for replaying quickly: a byte a cell, so that four lines slide at once, without the branches on tiles and
// directions that a processor cannot predict. Unlike a bitboard it holds every tile, and needs no large tables.
class LaneBoard {
public:
    explicit LaneBoard(const Board& board) : cells_(std::bit_cast<Bytes>(board.cells)) {}

    Board unpacked() const { return {std::bit_cast<decltype(Board::cells)>(cells_)}; }

    // False when nothing moved.
    bool slide(Direction direction) {
        // For each direction, a reflection that makes it up. Each undoes itself.
        static constexpr std::array<Bytes, 4> reflections{Bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                                          Bytes{15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0},
                                                          Bytes{12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3},
                                                          Bytes{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}};
        const Bytes reflection = reflections[indexOf(direction)];
        const Bytes before = std::exchange(cells_, pick(slidUp(pick(cells_, reflection)), reflection));
        const auto changes = std::bit_cast<std::array<std::uint64_t, 2>>(before ^ cells_);
        return (changes[0] | changes[1]) != 0;
    }

    // As spawnTile. Returns the new tile.
    Exponent spawn(Rng& rng) {
        const auto empty = Bytes(cells_ == 0);
        // The number of empty cells up to and including each.
        Bytes counts = empty & 1;
        counts += shifted<1>(counts);
        counts += shifted<2>(counts);
        counts += shifted<4>(counts);
        counts += shifted<8>(counts);
        const SpawnDraw draw = drawSpawn(rng, counts[cellCount - 1]);
        cells_ |= Bytes(counts == static_cast<std::uint8_t>(draw.emptyIndex + 1)) & empty & draw.exponent;
        return draw.exponent;
    }

    bool canMove() const {
        return std::ranges::any_of(allDirections, [&](Direction way) { return LaneBoard(*this).slide(way); });
    }

private:
    // Towards the last cell, with zeros behind.
    template <int distance> static Bytes shifted(Bytes cells) {
        return [cells]<int... cell>(std::integer_sequence<int, cell...>) {
            if constexpr (distance < 0) {
                return __builtin_shufflevector(cells, Bytes{}, (cell - distance)...);
            } else {
                return __builtin_shufflevector(Bytes{}, cells, (cellCount + cell - distance)...);
            }
        }(std::make_integer_sequence<int, cellCount>());
    }

    // Takes out the cells of this row that are marked as gaps, and moves those below them up.
    template <int row> static Bytes closed(Bytes cells, Bytes gaps) {
        using Rows = std::uint32_t __attribute__((vector_size(16)));
        const auto columns = Bytes(__builtin_shufflevector(Rows(gaps), Rows(gaps), row, row, row, row));
        const Bytes moving = shifted<row * boardSide>(columns);
        return (shifted<-boardSide>(cells) & moving) | (cells & ~moving);
    }

    static Bytes slidUp(Bytes cells) {
        const auto empty = Bytes(cells == 0);
        cells = closed<0>(closed<1>(closed<2>(cells, empty), empty), empty);
        const auto pairs = Bytes((cells == shifted<-boardSide>(cells)) & (cells != 0));
        // A cell that was merged into the one above does not merge again.
        const Bytes merges = pairs & ~shifted<boardSide>(pairs & ~shifted<boardSide>(pairs));
        const Bytes merged = shifted<boardSide>(merges);
        return closed<1>(closed<2>(closed<3>(cells + (merges & 1), merged), merged), merged);
    }

    Bytes cells_;
};

} // namespace twenty48

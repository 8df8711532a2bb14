#pragma once

#include "rules/direction.hpp"
#include "rules/spawn.hpp"

#include <bit>

namespace twenty48 {

// A board for replaying quickly: a word a row and a byte a cell, so that four lines slide at once, without the
// branches on tiles that a processor cannot predict. Unlike a bitboard it holds every tile, and needs no tables.
class LaneBoard {
public:
    explicit LaneBoard(const Board& board) : rows_(std::bit_cast<Rows>(board.cells)) {}

    Board unpacked() const { return {std::bit_cast<decltype(Board::cells)>(rows_)}; }

    // False when nothing moved.
    bool slide(Direction direction) {
        const bool sideways = direction == Direction::Left || direction == Direction::Right;
        const bool backwards = direction == Direction::Right || direction == Direction::Down;
        const Rows lines = reversedIf(backwards, transposedIf(sideways, rows_));
        const Rows slid = slidUp(lines);
        rows_ = transposedIf(sideways, reversedIf(backwards, slid));
        return ((lines[0] ^ slid[0]) | (lines[1] ^ slid[1]) | (lines[2] ^ slid[2]) | (lines[3] ^ slid[3])) != 0;
    }

    // As spawnTile. Returns the new tile.
    Exponent spawn(Rng& rng) {
        // Each byte of `counts` holds the number of empty cells up to and including its own.
        Rows counts{};
        Lanes emptyCount = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            counts[row] = ((zeros(rows_[row]) & ones) + emptyCount) * ones;
            emptyCount = counts[row] >> 24;
        }
        const SpawnDraw draw = drawSpawn(rng, static_cast<int>(emptyCount));
        const Lanes chosen = static_cast<Lanes>(draw.emptyIndex + 1) * ones;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row] |= zeros(rows_[row] | (counts[row] ^ chosen)) & (draw.exponent * ones);
        }
        return draw.exponent;
    }

    bool canMove() const {
        return std::ranges::any_of(allDirections, [&](Direction way) { return LaneBoard(*this).slide(way); });
    }

private:
    static_assert(std::endian::native == std::endian::little);
    using Lanes = std::uint32_t;
    using Rows = std::array<Lanes, boardSide>;
    static constexpr Lanes ones = 0x01010101;

    // All ones in each byte that is zero. No byte may be above 127.
    static Lanes zeros(Lanes lanes) { return ((((0x80 * ones) - lanes) >> 7) & ones) * 0xff; }

    static Lanes choose(Lanes mask, Lanes whereSet, Lanes whereClear) {
        return whereClear ^ ((whereSet ^ whereClear) & mask);
    }

    // Swaps the masked bits of `second` with those that lie `distance` higher in `first`.
    static void swapBits(Lanes& first, Lanes& second, int distance, Lanes mask) {
        const Lanes difference = ((first >> distance) ^ second) & mask;
        first ^= difference << distance;
        second ^= difference;
    }

    static Rows transposedIf(bool wanted, Rows rows) {
        const Lanes all = 0 - static_cast<Lanes>(wanted);
        swapBits(rows[0], rows[1], 8, all & 0x00ff00ff);
        swapBits(rows[2], rows[3], 8, all & 0x00ff00ff);
        swapBits(rows[0], rows[2], 16, all & 0x0000ffff);
        swapBits(rows[1], rows[3], 16, all & 0x0000ffff);
        return rows;
    }

    static Rows reversedIf(bool wanted, Rows rows) {
        const Lanes all = 0 - static_cast<Lanes>(wanted);
        swapBits(rows[0], rows[3], 0, all);
        swapBits(rows[1], rows[2], 0, all);
        return rows;
    }

    // Takes the cell of this row out of the masked columns, and moves those below it up.
    template <std::size_t Row> static void remove(Rows& rows, Lanes columns) {
        if constexpr (Row + 1 < boardSide) {
            rows[Row] = choose(columns, rows[Row + 1], rows[Row]);
            remove<Row + 1>(rows, columns);
        } else {
            rows[Row] &= ~columns;
        }
    }

    template <std::size_t Row> static void mergeInto(Rows& rows) {
        const Lanes pairs = zeros(rows[Row] ^ rows[Row + 1]) & ~zeros(rows[Row]);
        rows[Row] += pairs & ones;
        remove<Row + 1>(rows, pairs);
    }

    static Rows slidUp(Rows rows) {
        remove<2>(rows, zeros(rows[2]));
        remove<1>(rows, zeros(rows[1]));
        remove<0>(rows, zeros(rows[0]));
        mergeInto<0>(rows);
        mergeInto<1>(rows);
        mergeInto<2>(rows);
        return rows;
    }

    Rows rows_;
};

} // namespace twenty48

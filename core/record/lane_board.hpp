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
        std::uint64_t top = rows_[0] | (std::uint64_t{rows_[1]} << 32);
        std::uint64_t bottom = rows_[2] | (std::uint64_t{rows_[3]} << 32);
        // Each byte of these holds the number of empty cells up to and including its own.
        const std::uint64_t topCounts = (zeros(top) & eightOnes) * eightOnes;
        const std::uint64_t bottomCounts = ((zeros(bottom) & eightOnes) + (topCounts >> 56)) * eightOnes;
        const SpawnDraw draw = drawSpawn(rng, static_cast<int>(bottomCounts >> 56));
        const std::uint64_t chosen = static_cast<std::uint64_t>(draw.emptyIndex + 1) * eightOnes;
        top |= zeros(top | (topCounts ^ chosen)) & (draw.exponent * eightOnes);
        bottom |= zeros(bottom | (bottomCounts ^ chosen)) & (draw.exponent * eightOnes);
        rows_ = {static_cast<Lanes>(top), static_cast<Lanes>(top >> 32), static_cast<Lanes>(bottom),
                 static_cast<Lanes>(bottom >> 32)};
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

    static constexpr std::uint64_t eightOnes = 0x0101010101010101;

    // 0x7f in each byte that is zero, which masks a whole cell. No byte may be above 127.
    template <typename Word> static Word zeros(Word lanes) {
        constexpr auto highBits = static_cast<Word>(0x80 * eightOnes);
        const Word marks = (highBits - lanes) & highBits;
        return marks - (marks >> 7);
    }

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
        if (!wanted) {
            return rows;
        }
        swapBits(rows[0], rows[1], 8, 0x00ff00ff);
        swapBits(rows[2], rows[3], 8, 0x00ff00ff);
        swapBits(rows[0], rows[2], 16, 0x0000ffff);
        swapBits(rows[1], rows[3], 16, 0x0000ffff);
        return rows;
    }

    static Rows reversedIf(bool wanted, Rows rows) { return wanted ? Rows{rows[3], rows[2], rows[1], rows[0]} : rows; }

    // Takes the cell of this row out of the masked columns, and moves those below it up.
    template <std::size_t Row> static void remove(Rows& rows, Lanes columns) {
        if constexpr (Row + 1 < boardSide) {
            rows[Row] = choose(columns, rows[Row + 1], rows[Row]);
            remove<Row + 1>(rows, columns);
        } else {
            rows[Row] &= ~columns;
        }
    }

    static Lanes pairs(Lanes upper, Lanes lower) { return zeros(upper ^ lower) & ~zeros(upper); }

    static Rows slidUp(Rows rows) {
        remove<2>(rows, zeros(rows[2]));
        remove<1>(rows, zeros(rows[1]));
        remove<0>(rows, zeros(rows[0]));
        const Lanes first = pairs(rows[0], rows[1]);
        const Lanes second = pairs(rows[1], rows[2]) & ~first;
        const Lanes third = pairs(rows[2], rows[3]) & ~second;
        rows[0] += first & ones;
        rows[1] += second & ones;
        rows[2] += third & ones;
        remove<3>(rows, third);
        remove<2>(rows, second);
        remove<1>(rows, first);
        return rows;
    }

    Rows rows_;
};

} // namespace twenty48

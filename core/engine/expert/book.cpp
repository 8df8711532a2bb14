// A book's file: each board less the one before it, in order, and then each risk. The bytes of one place stand
// together, so that a download deflates them well.

#include "engine/expert/book.hpp"

#include <cmath>

namespace twenty48::engine {
namespace {

constexpr std::size_t boardBytes = sizeof(Bitboard);
constexpr std::size_t entryBytes = boardBytes + 2;
// Finer steps cost bytes, and win no games.
constexpr float riskSteps = 2048;
// Within this sum of the goal, the order of the walls matters more than the book does.
constexpr std::uint32_t lastMoves = 32;

} // namespace

Board Book::inItsOrder(const Board& board) {
    const std::uint32_t sum = sumOf(pack(board));
    const auto isIn = [sum](Puzzle puzzle) {
        return sum >= puzzle.firstSum && sum + lastMoves < std::bit_ceil(puzzle.firstSum);
    };
    if (!isIn(before32768) && !isIn(before65536)) {
        return board;
    }
    constexpr std::array wallCells{0, 1, 2, 4, 5};
    auto tiles = board.cells;
    std::ranges::sort(tiles, std::greater());
    const auto firstOther = tiles.begin() + wallCells.size();
    if (std::adjacent_find(tiles.begin(), firstOther + 1) <= firstOther) {
        return board;
    }
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        const auto isWall = [&](int cell) { return board.cells[turnCell(cell, symmetry)] > *firstOther; };
        if (std::ranges::all_of(wallCells, isWall)) {
            Board ordered = board;
            for (std::size_t wall = 0; wall < wallCells.size(); ++wall) {
                ordered.cells[turnCell(wallCells[wall], symmetry)] = tiles[wall];
            }
            return ordered;
        }
    }
    return board;
}

std::optional<float> Book::riskOf(Bitboard slid) const {
    const float* const risk = risks_.find(uprightOf(slid).board);
    return risk != nullptr ? std::optional(*risk) : std::nullopt;
}

std::string Book::encode(std::vector<BoardMap::Entry> entries) {
    std::ranges::sort(entries, {}, &BoardMap::Entry::board);
    const std::size_t count = entries.size();
    std::string bytes(entryBytes * count, 0);
    Bitboard before = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Bitboard gap = entries[index].board - std::exchange(before, entries[index].board);
        const auto steps = static_cast<std::uint64_t>(std::lround(riskSteps * entries[index].number));
        for (std::size_t place = 0; place < entryBytes; ++place) {
            bytes[(place * count) + index] =
                static_cast<char>((place < boardBytes ? gap : steps) >> (8 * (place % boardBytes)));
        }
    }
    return bytes;
}

std::optional<Book> Book::decode(std::string_view bytes) {
    const std::size_t count = bytes.size() / entryBytes;
    if (count == 0 || bytes.size() % entryBytes != 0) {
        return std::nullopt;
    }
    Book book;
    book.risks_.reserve(count);
    Bitboard board = 0;
    for (std::size_t index = 0; index < count; ++index) {
        std::array<std::uint64_t, 2> gapAndSteps{};
        for (std::size_t place = 0; place < entryBytes; ++place) {
            const std::uint64_t byte = static_cast<std::uint8_t>(bytes[(place * count) + index]);
            gapAndSteps[place / boardBytes] |= byte << (8 * (place % boardBytes));
        }
        const float risk = static_cast<float>(gapAndSteps[1]) / riskSteps;
        if (gapAndSteps[0] == 0 || risk > 1) {
            return std::nullopt;
        }
        book.risks_[board += gapAndSteps[0]] = risk;
    }
    return book;
}

} // namespace twenty48::engine

#include "train/network/start_boards.hpp"

#include "engine/network/features.hpp"

#include <span>

namespace twenty48::train {
namespace {

bool isEmpty(Bitboard board, int cell) {
    return cellAt(board, cell) == 0;
}

int anyCell(Bitboard board, bool wantsEmpty, Rng& rng) {
    int cell = rng.below(cellCount);
    while (isEmpty(board, cell) != wantsEmpty) {
        cell = rng.below(cellCount);
    }
    return cell;
}

// The next free cell of a row, mostly a high one, such that the tiles form a staircase from the top left.
int tidyCell(Bitboard board, int width, Rng& rng) {
    constexpr std::array rows{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2};
    for (int attempt = 0; attempt < 30; ++attempt) {
        const int first = boardSide * rows[rng.below(rows.size())];
        int cell = first;
        while (cell < first + width && !isEmpty(board, cell)) {
            ++cell;
        }
        if (cell < first + width && (first == 0 || !isEmpty(board, cell - boardSide))) {
            return cell;
        }
    }
    return anyCell(board, true, rng);
}

// The cells of the tiles from the largest down, as people play: a snake, full rows, rows of three, and the T.
using Path = std::array<int, 9>;
constexpr Path snake{0, 1, 2, 3, 7, 6, 5, 4, 8};
constexpr Path fullRows{0, 1, 2, 3, 4, 5, 6, 7, 8};
constexpr Path threes{0, 1, 2, 4, 5, 6, 8, 9, 10};
constexpr Path tee{0, 4, 5, 1, 7, 3, 2, 8, 9};
constexpr std::array paths{snake, snake, fullRows, threes, threes, threes, tee};
// Exact solutions put the seventh tile at the end of the first row, where it waits for its twin.
constexpr Path threesAndEnd{0, 1, 2, 4, 5, 6, 3, 7, 8};
constexpr std::array drilledPaths{snake,        snake,        snake,        fullRows,     fullRows,    tee,
                                  threesAndEnd, threesAndEnd, threesAndEnd, threesAndEnd, threesAndEnd};

// One in eight is a beginner's: tiles astray, and some not yet merged. One in four has two tiles swapped.
Bitboard invent(int sum, std::span<const Path> usual, Rng& rng) {
    const auto kind = static_cast<std::size_t>(rng.below(16));
    const bool isUntidy = kind >= 14;
    const int width = rng.below(4) == 0 ? 4 : 3;
    Bitboard board = 0;
    for (int tile = largestPacked; tile > 0; --tile) {
        const int pieces = ((sum >> tile) & 1) * (isUntidy && emptyCount(board) > 10 && rng.below(6) == 0 ? 2 : 1);
        for (int piece = 0; piece < pieces; ++piece) {
            const int cell = kind < usual.size()             ? usual[kind][cellCount - emptyCount(board)]
                             : isUntidy && rng.below(2) == 0 ? anyCell(board, true, rng)
                                                             : tidyCell(board, width, rng);
            board |= static_cast<Bitboard>(tile + 1 - pieces) << (4 * cell);
        }
    }
    if (board != 0 && rng.below(4) == 0) {
        const int cell = anyCell(board, false, rng);
        board = withCellsSwapped(board, cell, anyCell(board, false, rng));
    }
    for (int small = 1 + rng.below(3); small > 0; --small) {
        board = withSpawn(board, rng);
    }
    return board;
}

// With every tile from this size up doubled.
Bitboard withGapAt(Exponent gap, Bitboard board) {
    Board widened = unpack(board);
    for (Exponent& tile : widened.cells) {
        tile += static_cast<Exponent>(tile >= gap);
    }
    return packUnscaled(widened);
}

} // namespace

Bitboard withCellsSwapped(Bitboard board, int one, int other) {
    const Bitboard difference = cellAt(board, one) ^ cellAt(board, other);
    return board ^ (difference << (4 * one)) ^ (difference << (4 * other));
}

StartBoards::StartBoards(const NetworkRegimen& regimen)
    : drillsFormations_(regimen.drillsFormations), stages_((regimen.lastSum / stageSum) + 1) {
    for (int stage = regimen.firstSum / stageSum; stage < regimen.lastSum / stageSum; ++stage) {
        tickets_.insert(tickets_.end(), ticketsOf(stage), stage);
    }
}

bool StartBoards::isDrilled(unsigned stage) const {
    return drillsFormations_ && std::popcount(stage / 4) >= 6;
}

// By the number of tiles of 512 or more.
int StartBoards::ticketsOf(unsigned stage) const {
    if (const int lack = 65536 - static_cast<int>(stage * stageSum); lack <= 32768) {
        // The climb to 65536 repeats the one before, but for its last puzzle and the ends of the five before that.
        const bool isEnding = lack < 32768 && std::has_single_bit(static_cast<unsigned>(lack - stageSum));
        const bool isMerging = lack < 32768 && std::has_single_bit(static_cast<unsigned>(lack));
        return lack <= 1024 + stageSum ? 200 : isEnding ? 150 : isMerging ? 80 : 0;
    }
    constexpr std::array byLargeTiles{5, 5, 6, 12, 36, 170, 850};
    const int large = std::popcount(stage / 4);
    // The puzzles with five walls keep pace with the drills, or they would be unlearned.
    return (drillsFormations_ && large >= 5 ? 3 : 1) * byLargeTiles[large] * (2 + std::popcount(stage % 4)) / 2;
}

StartBoards::Start StartBoards::draw(Rng& rng) const {
    const int stage = tickets_[rng.below(static_cast<int>(tickets_.size()))];
    const Stage& kept = stages_[stage];
    // The board is emptiest at each multiple of 1024, so an invented one is most lifelike there. The puzzles
    // with five walls need as many, or the network would know only its own way of building them.
    const int usualShare = stage % 8 == 0 || (drillsFormations_ && std::popcount(stage / 4U) == 5) ? 12 : 3;
    if (kept.added == 0 || rng.below(100) < (isDrilled(stage) ? 22 : usualShare)) {
        const auto usual = drillsFormations_ ? std::span<const Path>(drilledPaths) : paths;
        return {stage, invent(stage * stageSum, usual, rng), kept.added > 0, ticketsOf(stage)};
    }
    const auto choices = static_cast<int>(std::min(kept.added, kept.boards.size()));
    return {stage, kept.boards[rng.below(choices)], false, ticketsOf(stage)};
}

void StartBoards::add(Bitboard board) {
    keep(board);
    if (drillsFormations_ && engine::sumOf(board) / stageSum == (32768 / stageSum) - 1) {
        for (Exponent gap = 10; gap < largestPacked; ++gap) {
            keep(withGapAt(gap, board));
        }
    }
}

void StartBoards::keep(Bitboard board) {
    Stage& kept = stages_[std::min<std::size_t>(engine::sumOf(board) / stageSum, stages_.size() - 1)];
    kept.boards[kept.added++ % kept.boards.size()] = board;
}

} // namespace twenty48::train

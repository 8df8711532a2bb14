#include "train/start_boards.hpp"

namespace twenty48::train {
namespace {

int anyEmptyCell(const Board& board, Rng& rng) {
    int cell = rng.below(cellCount);
    while (board.cells[cell] != 0) {
        cell = rng.below(cellCount);
    }
    return cell;
}

// The next free cell of a row, mostly a high one, such that the tiles form a staircase from the top left.
int tidyCell(const Board& board, int width, Rng& rng) {
    constexpr std::array rows{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2};
    for (int attempt = 0; attempt < 20; ++attempt) {
        const int row = rows[rng.below(rows.size())];
        int column = 0;
        while (column < width && board.at(column, row) != 0) {
            ++column;
        }
        if (column < width && (row == 0 || board.at(column, row - 1) != 0)) {
            return (row * boardSide) + column;
        }
    }
    return anyEmptyCell(board, rng);
}

// A board that no earlier episode led to. One in four is a beginner's: tiles astray, and some not yet merged.
Bitboard invent(int sum, Rng& rng) {
    const bool isUntidy = rng.below(4) == 0;
    const int width = 3 + rng.below(2);
    Board board;
    for (Exponent tile = largestPacked; tile > 0; --tile) {
        if (((sum >> tile) & 1) == 0) {
            continue;
        }
        const bool isSplit = isUntidy && board.emptyCount() > 10 && rng.below(6) == 0;
        for (int piece = 0; piece < (isSplit ? 2 : 1); ++piece) {
            const int cell = isUntidy && rng.below(2) == 0 ? anyEmptyCell(board, rng) : tidyCell(board, width, rng);
            board.cells[cell] = isSplit ? tile - 1 : tile;
        }
    }
    Bitboard packed = engine::pack(board);
    for (int tile = 0; tile < 2; ++tile) {
        packed = spawn(packed, rng, sum);
    }
    return packed;
}

// The four largest tiles along the top, and the others along the second row from either end.
Bitboard inventWithFullRow(int sum, Rng& rng) {
    const int turn = rng.below(2) * (boardSide - 1);
    Bitboard board = 0;
    int cell = 0;
    for (Bitboard tile = largestPacked; tile > 0; --tile) {
        if (((sum >> tile) & 1) != 0) {
            board |= tile << (4 * (cell < boardSide ? cell : cell ^ turn));
            ++cell;
        }
    }
    for (int tiles = 2 + rng.below(5); tiles > 0; --tiles) {
        board = spawn(board, rng, sum);
    }
    return board;
}

// The climb to 65536 repeats the one to 32768 until its last thousand, where it has one wall more.
std::size_t ticketsOf(int stage, StartBoards::Focus focus) {
    const int sum = stage * StartBoards::stageSum;
    if (sum >= 32768 + 1024) {
        return sum >= 65536 - 1024 ? 64 : 0;
    }
    const bool isFavoured = focus == StartBoards::Focus::Late && sum / 1024 == 31;
    return isFavoured ? 128 : std::size_t{1} << std::min(std::popcount(static_cast<unsigned>(stage)), 6);
}

} // namespace

StartBoards::StartBoards(Focus focus) : focus_(focus), stages_(stageCount) {
    for (int stage = 0; stage + 1 < stageCount; ++stage) {
        tickets_.insert(tickets_.end(), ticketsOf(stage, focus), stage);
    }
}

StartBoards::Start StartBoards::draw(Rng& rng) const {
    const int stage = tickets_[rng.below(static_cast<int>(tickets_.size()))];
    if (const int sum = stage * stageSum;
        focus_ == Focus::Late && sum % 1024 == 0 && sum < 32768 && rng.below(5) == 0) {
        return {stage, inventWithFullRow(sum, rng)};
    }
    const Stage& kept = stages_[stage];
    // Boards just past a goal come only from play: they are there for its merges.
    const bool isInvented = kept.added == 0 || rng.below(100) < 10;
    if (isInvented && stage * stageSum >= 32768 && stage * stageSum % 32768 < 1024) {
        return draw(rng);
    }
    const auto choices = static_cast<int>(std::min(kept.added, kept.boards.size()));
    return {stage, isInvented ? invent(stage * stageSum, rng) : kept.boards[rng.below(choices)]};
}

void StartBoards::add(int stage, Bitboard board) {
    Stage& kept = stages_[stage];
    kept.boards[kept.added++ % kept.boards.size()] = board;
}

} // namespace twenty48::train

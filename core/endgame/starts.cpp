#include "endgame/starts.hpp"

#include "rules/slide.hpp"

namespace twenty48::endgame {
namespace {

double chanceOn(const Table& table, const Board& board) {
    return table.chancesOn(board, {table.endgame()}).highest();
}

// An endgame begins with what the last merges left over. Good play leaves the best of many such boards.
Board drawBeginning(const Table& table, int leftOver, Rng& rng) {
    constexpr int draws = 40;
    const Board picture = table.endgame().picture();
    Board best = picture;
    for (int draw = 0; draw < draws; ++draw) {
        Board board = picture;
        while (board.emptyCount() > 0 && static_cast<int>(board.tileSum() - picture.tileSum()) < leftOver) {
            const Spawn spawn = spawnTile(board, rng);
            board.cells[spawn.cell] = std::min(spawn.exponent + rng.below(2), table.endgame().target - 2);
        }
        best = draw == 0 || chanceOn(table, board) > chanceOn(table, best) ? board : best;
    }
    return best;
}

} // namespace

Board drawStart(const Table& table, Rng& rng) {
    const Placement placement{table.endgame()};
    const int needed = static_cast<int>(tileValue(placement.endgame.target) - tileValue(placement.endgame.halfTile()));
    Board board = drawBeginning(table, std::min(16, needed / 2), rng);
    const double hopeful = chanceOn(table, board) / 2;
    Board start = board;
    for (const int sum = rng.below(needed * 2 / 3); placement.freeSumOf(board) < sum;) {
        const auto best = table.chancesOn(board, placement).best();
        if (!best || placement.fateOf(board, *best) != Fate::GoesOn) {
            break;
        }
        board = slide(board, *best).board;
        spawnTile(board, rng);
        start = chanceOn(table, board) >= hopeful ? board : start;
    }
    return start;
}

} // namespace twenty48::endgame

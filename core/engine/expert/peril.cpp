#include "engine/expert/peril.hpp"

namespace twenty48::engine {
namespace {

constexpr int tilesAhead = 4;

constexpr bool canMerge(Bitboard full) {
    constexpr Bitboard notLastColumn = 0x0111011101110111;
    return ((emptyCells(full ^ (full >> 4)) & notLastColumn) | (emptyCells(full ^ (full >> 16)) << 16)) != 0;
}

template <int tiles> float afterSlide(Bitboard slid);

// Peril is the same from every side, so a slide of the columns is not turned back.
template <int tiles> float afterSpawn(Bitboard spawned) {
    if constexpr (tiles == 0) {
        return canMerge(spawned) ? 0 : 1;
    } else {
        Moves moves{};
        for (const Bitboard lines : {spawned, transpose(spawned)}) {
            const Bitboard left = rowSlides.left(lines);
            const int empty = emptyCount(left);
            if (empty > std::min(tiles, mostCellsInPeril)) {
                return 0;
            }
            for (const Bitboard slid : {left, rowSlides.right(lines)}) {
                moves.boards[moves.count] = slid;
                moves.count += static_cast<int>(slid != lines);
            }
        }
        // The roomier moves are the likelier to be safe, which ends the search.
        const bool isLastRoomier = moves.count > 1 && emptyCount(moves.boards[moves.count - 1]) > 1;
        float least = 1;
        for (int move = 0; move < moves.count && least > 0; ++move) {
            least = std::min(least, afterSlide<tiles>(moves.boards[isLastRoomier ? moves.count - 1 - move : move]));
        }
        return least;
    }
}

template <int tiles> float afterSlide(Bitboard slid) {
    return meanOverSpawns(slid, [](Bitboard spawned) { return afterSpawn<tiles - 1>(spawned); });
}

} // namespace

float perilOf(Bitboard slid) {
    return emptyCount(slid) > mostCellsInPeril ? 0 : afterSlide<tilesAhead>(slid);
}

} // namespace twenty48::engine

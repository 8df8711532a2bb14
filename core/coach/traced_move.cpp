#include "coach/traced_move.hpp"

namespace twenty48 {

CellSet originsIn(const Board& board, const Slide& slid, CellSet cellsAfter) {
    CellSet cells = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        cells |= board.cells[cell] != 0 && (cellsAfter & setOf(slid.destination[cell])) != 0 ? setOf(cell) : 0;
    }
    return cells;
}

TracedMove::TracedMove(const Board& board, Direction direction) : before(board), slid(slide(board, direction)) {
    static_cast<MoveFacts&>(*this) = factsOf(board, slid);
}

CellSet TracedMove::destinationsOf(CellSet cellsBefore) const {
    CellSet cells = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        cells |= (cellsBefore & setOf(cell)) != 0 ? setOf(slid.destination[cell]) : 0;
    }
    return cells;
}

CellSet TracedMove::cornersKept() const {
    const Exponent largest = before.largest();
    return cornerSet & cellsOf(before, largest) & (cellsOf(after, largest) | cellsOf(after, largest + 1));
}

Exponent TracedMove::newlyJoined() const {
    for (Exponent tile = after.largest(); tile > largeTile; --tile) {
        if (sideBySide(after, tile, tile - 1) != 0 && sideBySide(before, tile, tile - 1) == 0) {
            return tile;
        }
    }
    return 0;
}

Reason TracedMove::aboutBefore(CellSet cells, ReasonKind kind, Exponent tile, std::uint32_t number) const {
    return {.kind = kind,
            .tile = tileValue(tile),
            .number = number,
            .cellsBefore = cells,
            .cellsAfter = destinationsOf(cells)};
}

Reason TracedMove::aboutAfter(CellSet cells, ReasonKind kind, Exponent tile, std::uint32_t number) const {
    return aboutBefore(originsOf(cells), kind, tile, number);
}

} // namespace twenty48

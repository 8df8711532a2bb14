#include "coach/patterns.hpp"

#include "rules/corners.hpp"

#include <utility>

namespace twenty48 {
namespace {

// Lines 0 to 3 are the rows, and 4 to 7 the columns.
constexpr int lineCount = 2 * boardSide;

constexpr int cellOf(int line, int step) {
    return line < boardSide ? (line * boardSide) + step : (step * boardSide) + line - boardSide;
}

// The tiles that lead up to those in `ends`, which stand `links` short of the fewest that a chain may have.
CellSet chainBehind(const Board& board, CellSet ends, Exponent tile, int links) {
    for (int cell = 0; cell < cellCount; ++cell) {
        if ((ends & setOf(cell)) == 0) {
            continue;
        }
        const CellSet around = neighboursOf(setOf(cell));
        if (const CellSet twins = around & cellsOf(board, tile); twins != 0 && links <= 1) {
            return setOf(cell) | (twins & -twins);
        }
        const CellSet halves = tile > 1 ? around & cellsOf(board, tile - 1) : 0;
        if (const CellSet rest = halves == 0 ? 0 : chainBehind(board, halves, tile - 1, links - 1)) {
            return setOf(cell) | rest;
        }
    }
    return 0;
}

} // namespace

CellSet cellsOf(const Board& board, Exponent tile) {
    CellSet cells = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        cells |= board.cells[cell] == tile ? setOf(cell) : 0;
    }
    return cells;
}

CellSet neighboursOf(CellSet cells) {
    return static_cast<CellSet>((cells << boardSide) | (cells >> boardSide) | ((cells & ~edgeSets[1]) << 1) |
                                ((cells & ~edgeSets[3]) >> 1));
}

Exponent nextBelow(const Board& board, Exponent tile) {
    Exponent next = 0;
    for (const Exponent each : board.cells) {
        next = each < tile ? std::max(next, each) : next;
    }
    return next;
}

CellSet sideBySide(const Board& board, Exponent one, Exponent other) {
    const CellSet ones = cellsOf(board, one);
    const CellSet others = cellsOf(board, other);
    return (ones & neighboursOf(others)) | (others & neighboursOf(ones));
}

bool areInLine(const Board& board, Exponent tile) {
    for (int line = 0; line < lineCount; ++line) {
        Exponent previous = 0;
        for (int step = 0; step < boardSide; ++step) {
            const Exponent each = board.cells[cellOf(line, step)];
            if (each == tile && previous == tile) {
                return true;
            }
            previous = each == 0 ? previous : each;
        }
    }
    return false;
}

CellSet chainTowards(const Board& board, Exponent top, int fewest) {
    return chainBehind(board, cellsOf(board, top - 1), top - 1, fewest - 1);
}

CellSet buriedCells(const Board& board) {
    CellSet buried = 0;
    // The empty cells, and the tiles that are under four times as large.
    CellSet open = cellsOf(board, 0) | cellsOf(board, 1);
    for (Exponent tile = 1; tile + 2 <= board.largest(); ++tile) {
        open |= cellsOf(board, tile + 1);
        buried |= cellsOf(board, tile) & ~neighboursOf(open);
    }
    return buried;
}

bool Wedge::hasLargerWallsThan(const Wedge& other) const {
    return std::pair(smallerWall, largerWall) > std::pair(other.smallerWall, other.largerWall);
}

Wedge worstWedge(const Board& board, CellSet area) {
    Wedge worst;
    for (int line = 0; line < lineCount; ++line) {
        for (int step = 1; step < boardSide - 1; ++step) {
            const int one = cellOf(line, step - 1);
            const int other = cellOf(line, step + 1);
            const Wedge wedge{.smallerWall = std::min(board.cells[one], board.cells[other]),
                              .largerWall = std::max(board.cells[one], board.cells[other]),
                              .inside = board.cells[cellOf(line, step)],
                              .cells = static_cast<CellSet>(setOf(one) | setOf(cellOf(line, step)) | setOf(other))};
            if (wedge.inside != 0 && wedge.inside < wedge.smallerWall && (wedge.cells & ~area) == 0 &&
                wedge.hasLargerWallsThan(worst)) {
                worst = wedge;
            }
        }
    }
    return worst;
}

CellSet lockedLine(const Board& board, bool isRow) {
    for (const int corner : cornerCells) {
        const int line = isRow ? corner / boardSide : boardSide + (corner % boardSide);
        bool isLocked = board.cells[corner] == board.largest();
        CellSet cells = 0;
        Exponent previous = 0;
        for (int step = 0; step < boardSide; ++step) {
            const Exponent tile = board.cells[cellOf(line, step)];
            isLocked = isLocked && tile != 0 && tile != previous;
            cells |= setOf(cellOf(line, step));
            previous = tile;
        }
        if (isLocked) {
            return cells;
        }
    }
    return 0;
}

} // namespace twenty48

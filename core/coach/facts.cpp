#include "coach/facts.hpp"

#include "rules/spawn_odds.hpp"

namespace twenty48 {
namespace {

constexpr int last = boardSide - 1;

bool areSideBySide(const Board& board, Exponent one, Exponent other) {
    const auto match = [&](Exponent first, Exponent second) {
        return (first == one && second == other) || (first == other && second == one);
    };
    for (int line = 0; line < boardSide; ++line) {
        for (int step = 0; step < last; ++step) {
            if (match(board.at(step, line), board.at(step + 1, line)) ||
                match(board.at(line, step), board.at(line, step + 1))) {
                return true;
            }
        }
    }
    return false;
}

// For each row and column, the lesser of how far its tiles rise and how far they fall: 0 when they are in order.
std::uint32_t disorderOf(const Board& board) {
    std::uint32_t total = 0;
    for (int line = 0; line < 2 * boardSide; ++line) {
        std::uint32_t rises = 0;
        std::uint32_t falls = 0;
        std::uint32_t previous = 0;
        for (int step = 0; step < boardSide; ++step) {
            const std::uint32_t value =
                tileValue(line < boardSide ? board.at(step, line) : board.at(line - boardSide, step));
            if (value != 0 && previous != 0) {
                (value > previous ? rises : falls) += std::max(value, previous) - std::min(value, previous);
            }
            previous = value == 0 ? previous : value;
        }
        total += std::min(rises, falls);
    }
    return total;
}

bool mustLeaveCorner(const Board& board) {
    return canMove(board) && std::ranges::none_of(allDirections, [&](Direction direction) {
               const Slide slid = slide(board, direction);
               return slid.moved && isLargestInCorner(slid.board);
           });
}

template <typename Test> std::uint32_t percentOfSpawns(const Board& board, Test holds) {
    const auto sum = static_cast<std::uint32_t>(10 * sumOverSpawns(board, spawnTenths, holds));
    // The least likely spawn is 1 in 150, which rounds to 1%.
    const auto cells = static_cast<std::uint32_t>(board.emptyCount());
    return (sum + (cells / 2)) / cells;
}

Exponent partedTile(const Board& board, const Board& after) {
    const Exponent largest = board.largest();
    Exponent second = 0;
    for (const Exponent tile : board.cells) {
        second = tile < largest ? std::max(second, tile) : second;
    }
    const auto isAlone = [&](Exponent tile) {
        return std::ranges::count(board.cells, tile) == 1 && std::ranges::count(after.cells, tile) == 1;
    };
    const bool wereTogether =
        second != 0 && isAlone(largest) && isAlone(second) && areSideBySide(board, largest, second);
    return wereTogether && !areSideBySide(after, largest, second) ? second : 0;
}

} // namespace

MoveFacts factsOf(const Board& board, const Slide& slid) {
    MoveFacts facts{.after = slid.board};
    facts.endsGame = percentOfSpawns(slid.board, [](const Board& spawned) { return !canMove(spawned); });
    facts.forcesCorner = isLargestInCorner(slid.board) ? percentOfSpawns(slid.board, mustLeaveCorner) : 0;
    facts.parted = partedTile(board, slid.board);
    facts.disorder = disorderOf(slid.board);
    std::uint32_t madeTiles = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        madeTiles |= slid.mergedAt(cell) ? tileValue(slid.board.cells[cell]) : 0;
    }
    for (Exponent tile = 1; tile <= slid.board.largest(); ++tile) {
        const bool wasPair = areSideBySide(board, tile, tile);
        const bool isPair = areSideBySide(slid.board, tile, tile);
        facts.merged = (madeTiles & tileValue(tile)) != 0 ? tile : facts.merged;
        facts.splitPair = wasPair && !isPair && (madeTiles & (2 * tileValue(tile))) == 0 ? tile : facts.splitPair;
        facts.newPair = isPair && !wasPair ? tile : facts.newPair;
    }
    return facts;
}

bool runsAlongHomeRow(const Board& board, Direction direction) {
    std::uint32_t inRow = 0;
    std::uint32_t inColumn = 0;
    for (const int corner : cornerCells) {
        for (int step = 0; step < boardSide && board.cells[corner] == board.largest(); ++step) {
            inRow += tileValue(board.at(step, corner / boardSide));
            inColumn += tileValue(board.at(corner % boardSide, step));
        }
    }
    return direction == Direction::Left || direction == Direction::Right ? inRow > inColumn : inColumn > inRow;
}

bool isLargestOnEdge(const Board& board) {
    for (int step = 0; step < boardSide; ++step) {
        if (std::max({board.at(step, 0), board.at(step, last), board.at(0, step), board.at(last, step)}) ==
            board.largest()) {
            return true;
        }
    }
    return false;
}

int buriedCount(const Board& board) {
    int count = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        const int column = cell % boardSide;
        const int row = cell / boardSide;
        const auto isWall = [&](int x, int y) {
            return std::min(x, y) < 0 || std::max(x, y) > last || board.at(x, y) >= board.cells[cell] + 2;
        };
        const bool isWalledIn =
            isWall(column - 1, row) && isWall(column + 1, row) && isWall(column, row - 1) && isWall(column, row + 1);
        count += board.cells[cell] != 0 && isWalledIn ? 1 : 0;
    }
    return count;
}

} // namespace twenty48

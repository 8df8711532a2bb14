#pragma once

// The rules and the shapes that the coach speaks of, written plainly. This shares no code with the game or the coach.

#include "rules/board.hpp"
#include "rules/direction.hpp"

#include <cstdlib>
#include <functional>
#include <vector>

namespace twenty48::plain {

// Tiles by value, row by row.
struct Grid {
    int tiles[16]{};

    bool operator==(const Grid&) const = default;
};

inline Grid gridOf(const Board& board) {
    Grid grid;
    for (int cell = 0; cell < 16; ++cell) {
        grid.tiles[cell] = board.cells[cell] == 0 ? 0 : 1 << board.cells[cell];
    }
    return grid;
}

struct Move {
    Grid before;
    Grid after{};
    bool moves = false;
    // By cell before: where its tile went. By cell after: whether a merge made its tile.
    int goesTo[16]{};
    bool isMade[16]{};
};

// The cells of each line, from the side that tiles move towards: up, right, down, left.
inline constexpr int firstCell[]{0, 3, 12, 0};
inline constexpr int nextLine[]{1, 4, 1, 4};
inline constexpr int nextCell[]{4, -1, -4, 1};

inline Move moveOf(const Grid& grid, int way) {
    Move move{.before = grid};
    for (int line = 0; line < 4; ++line) {
        const int first = firstCell[way] + (line * nextLine[way]);
        int free = first;
        for (int step = 0; step < 4; ++step) {
            const int cell = first + (step * nextCell[way]);
            const int tile = grid.tiles[cell];
            const int last = free - nextCell[way];
            if (tile != 0 && free != first && move.after.tiles[last] == tile && !move.isMade[last]) {
                move.after.tiles[last] = 2 * tile;
                move.isMade[last] = true;
                move.goesTo[cell] = last;
            } else if (tile != 0) {
                move.after.tiles[free] = tile;
                move.goesTo[cell] = free;
                free += nextCell[way];
            }
            move.moves = move.moves || (tile != 0 && move.goesTo[cell] != cell);
        }
    }
    return move;
}

inline Move moveOf(const Grid& grid, Direction direction) {
    return moveOf(grid, static_cast<int>(direction));
}

inline std::vector<Move> legalMoves(const Grid& grid) {
    std::vector<Move> moves;
    for (int way = 0; way < 4; ++way) {
        if (const Move move = moveOf(grid, way); move.moves) {
            moves.push_back(move);
        }
    }
    return moves;
}

// A set of cells, with bit n for cell n.
template <typename Test> constexpr int where(Test holds) {
    int cells = 0;
    for (int cell = 0; cell < 16; ++cell) {
        cells += holds(cell) ? 1 << cell : 0;
    }
    return cells;
}

inline bool has(int cells, int cell) {
    return (cells >> cell) % 2 == 1;
}

inline int holding(const Grid& grid, int tile) {
    return where([&](int cell) { return grid.tiles[cell] == tile; });
}

inline int countOf(int cells) {
    return cells == 0 ? 0 : (cells % 2) + countOf(cells / 2);
}

inline int roomIn(const Grid& grid) {
    return countOf(holding(grid, 0));
}

inline int largestOf(const Grid& grid) {
    int largest = 0;
    for (const int tile : grid.tiles) {
        largest = tile > largest ? tile : largest;
    }
    return largest;
}

inline constexpr int corners = where([](int cell) { return cell == 0 || cell == 3 || cell == 12 || cell == 15; });
inline constexpr int middle = where([](int cell) { return cell == 5 || cell == 6 || cell == 9 || cell == 10; });

inline bool isInCorner(const Grid& grid, int tile) {
    return (holding(grid, tile) & corners) != 0;
}

inline int destinations(const Move& move, int cellsBefore) {
    int cells = 0;
    for (int cell = 0; cell < 16; ++cell) {
        cells |= has(cellsBefore, cell) ? 1 << move.goesTo[cell] : 0;
    }
    return cells;
}

inline int origins(const Move& move, int cellsAfter) {
    return where([&](int cell) { return move.before.tiles[cell] != 0 && has(cellsAfter, move.goesTo[cell]); });
}

inline int merged(const Move& move) {
    return where([&](int cell) { return move.isMade[cell]; });
}

inline int made(const Move& move, int tile) {
    return merged(move) & holding(move.after, tile);
}

template <typename Test> bool anyNeighbour(int cell, Test holds) {
    return (cell >= 4 && holds(cell - 4)) || (cell < 12 && holds(cell + 4)) || (cell % 4 > 0 && holds(cell - 1)) ||
           (cell % 4 < 3 && holds(cell + 1));
}

inline int touching(const Grid& grid, int one, int other) {
    return where([&](int cell) {
        const int wanted = grid.tiles[cell] == one ? other : grid.tiles[cell] == other ? one : -1;
        return wanted > 0 && anyNeighbour(cell, [&](int next) { return grid.tiles[next] == wanted; });
    });
}

// By what lining up is for: a move would merge them.
inline bool areLinedUp(const Grid& grid, int tile) {
    return made(moveOf(grid, Direction::Up), 2 * tile) != 0 || made(moveOf(grid, Direction::Left), 2 * tile) != 0;
}

inline int buried(const Grid& grid) {
    return where([&](int cell) {
        return grid.tiles[cell] != 0 &&
               !anyNeighbour(cell, [&](int next) { return grid.tiles[next] < 4 * grid.tiles[cell]; });
    });
}

// Every way to walk from a tile to its twin, and on to each neighbour that equals the sum so far, until that is `top`.
inline std::vector<int> chains(const Grid& grid, int top, int fewestTiles) {
    std::vector<int> found;
    const auto walk = [&](const auto& self, int cell, int sum, int cells) -> void {
        if (sum == top && countOf(cells) >= fewestTiles) {
            found.push_back(cells);
        }
        anyNeighbour(cell, [&](int next) {
            if (sum != 0 && sum < top && grid.tiles[next] == sum) {
                self(self, next, 2 * sum, cells | (1 << next));
            }
            return false;
        });
    };
    for (int cell = 0; cell < 16; ++cell) {
        walk(walk, cell, grid.tiles[cell], 1 << cell);
    }
    return found;
}

// In steps, or 0 unless there are exactly two such tiles.
inline int twinsDistance(const Grid& grid, int tile) {
    std::vector<int> cells;
    for (int cell = 0; cell < 16; ++cell) {
        if (grid.tiles[cell] == tile) {
            cells.push_back(cell);
        }
    }
    return cells.size() != 2 ? 0
                             : std::abs((cells[0] % 4) - (cells[1] % 4)) + std::abs((cells[0] / 4) - (cells[1] / 4));
}

// Every three cells in a line that hold these tiles, either way round.
inline std::vector<int> runsOf(const Grid& grid, int one, int inside, int other) {
    std::vector<int> found;
    for (int cell = 0; cell < 16; ++cell) {
        for (const int step : {1, -1, 4, -4}) {
            const int place = std::abs(step) == 1 ? cell % 4 : cell / 4;
            if (place > 0 && place < 3 && grid.tiles[cell - step] == one && grid.tiles[cell] == inside &&
                grid.tiles[cell + step] == other) {
                found.push_back((1 << (cell - step)) + (1 << cell) + (1 << (cell + step)));
            }
        }
    }
    return found;
}

inline int lineThrough(int home, bool isRow) {
    return where([&](int cell) { return isRow ? cell / 4 == home / 4 : cell % 4 == home % 4; });
}

// By what locking is for: the tile is in a corner, and neither move along its line changes that line.
inline bool isLocked(const Grid& grid, int tile, bool isRow) {
    const Grid one = moveOf(grid, isRow ? Direction::Left : Direction::Up).after;
    const Grid other = moveOf(grid, isRow ? Direction::Right : Direction::Down).after;
    const int still =
        where([&](int cell) { return one.tiles[cell] == grid.tiles[cell] && other.tiles[cell] == grid.tiles[cell]; });
    return (corners &
            where([&](int cell) { return grid.tiles[cell] == tile && (lineThrough(cell, isRow) & ~still) == 0; })) != 0;
}

// For each line: its whole rise and fall, less the part that goes one way. That is twice the smaller of the two.
inline int disorder(const Grid& grid) {
    int total = 0;
    for (int line = 0; line < 8; ++line) {
        int first = 0;
        int last = 0;
        for (int step = 0; step < 4; ++step) {
            if (const int tile = grid.tiles[line < 4 ? (4 * line) + step : (4 * step) + line - 4]) {
                total += last == 0 ? 0 : std::abs(last - tile);
                first = first == 0 ? tile : first;
                last = tile;
            }
        }
        total -= std::abs(last - first);
    }
    return total;
}

// The chance that something befalls a board on which the new tile has landed.
using Danger = std::function<double(const Grid&)>;

inline double riskAfterSlide(const Grid& grid, const Danger& danger) {
    double sum = 0;
    Grid spawned = grid;
    for (int& tile : spawned.tiles) {
        if (tile == 0) {
            tile = 2;
            sum += 0.9 * danger(spawned);
            tile = 4;
            sum += 0.1 * danger(spawned);
            tile = 0;
        }
    }
    return sum / roomIn(grid);
}

// That the game is over now, or after so many more moves, each as safe as it can be.
inline double losesWithin(const Grid& grid, int moves) {
    if (roomIn(grid) > moves) {
        return 0;
    }
    double least = 1;
    for (int way = 0; way < 4 && least > 0; ++way) {
        if (const Move move = moveOf(grid, way); move.moves) {
            const auto later = [&](const Grid& next) { return losesWithin(next, moves - 1); };
            least = moves == 0 ? 0 : std::min(least, riskAfterSlide(move.after, later));
        }
    }
    return least;
}

// That there are moves, and none leaves the tile, or what it merges into, in any of these cells.
inline double cannotHold(const Grid& grid, int tile, int cells) {
    bool hasMoves = false;
    for (int way = 0; way < 4; ++way) {
        const Move move = moveOf(grid, way);
        if (move.moves && (cells & where([&](int cell) { return move.after.tiles[cell] >= tile; })) != 0) {
            return 0;
        }
        hasMoves = hasMoves || move.moves;
    }
    return hasMoves ? 1 : 0;
}

} // namespace twenty48::plain

#include "formats/walls.hpp"

#include "rules/bitboard.hpp"
#include "rules/notation.hpp"

namespace twenty48 {
namespace {

constexpr Exponent written = 15;
// That of the last endgame before 32768.
constexpr Exponent usualSmallest = 9;

// The walls' cells in the order of reading, from the corner and along the edge where they stand thickest.
std::vector<int> fromTheirCorner(const Board& code) {
    std::vector<int> best;
    int leastSum = cellCount * cellCount;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        std::vector<int> cells;
        int sum = 0;
        for (int place = 0; place < cellCount; ++place) {
            if (code.cells[turnCell(place, symmetry)] == written) {
                cells.push_back(turnCell(place, symmetry));
                sum += place;
            }
        }
        if (sum < leastSum) {
            leastSum = sum;
            best = cells;
        }
    }
    return best;
}

} // namespace

Result<BoardReading> readWalls(const Board& code, int fewest) {
    const std::vector<int> cells = fromTheirCorner(code);
    const auto count = static_cast<int>(cells.size());
    if (count < fewest || code.largest() > written) {
        const auto checked = checkTileSum(code);
        return checked ? Result<BoardReading>(BoardReading{.board = code}) : checked.error();
    }
    BoardReading reading{.board = code, .form = Form::Walls};
    std::ranges::replace(reading.board.cells, written, 0);
    const int smallest = std::max(reading.board.largest() + 1, std::min(int{usualSmallest}, largestExponent - count));
    if (smallest + count - 1 > largestExponent) {
        return Error{"read.tooManyWalls"};
    }
    reading.smallestWall = static_cast<Exponent>(smallest);
    for (int index = 0; index < count; ++index) {
        reading.board.cells[cells[index]] = static_cast<Exponent>(smallest + count - 1 - index);
    }
    return checkTileSum(reading.board) ? Result<BoardReading>(reading) : Error{"read.tooManyWalls"};
}

Result<BoardReading> readCode(std::string_view code) {
    const auto board = parseCodeOfAnySum(code);
    return board ? readWalls(*board, 3) : board.error();
}

Board withWallsFrom(const BoardReading& reading, std::uint32_t tile) {
    Board board = reading.board;
    if (reading.form == Form::Walls) {
        const int rise = std::max(0, std::min<int>(std::bit_width(tile), written) - 1 - reading.smallestWall);
        for (Exponent& cell : board.cells) {
            cell += cell >= reading.smallestWall ? rise : 0;
        }
    }
    return board;
}

} // namespace twenty48

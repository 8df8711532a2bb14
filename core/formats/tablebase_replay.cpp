#include "formats/readers.hpp"
#include "formats/walls.hpp"

// EndgameTablebase's .rpl: rows of a board, a byte for the move and its new tile, and four rates. A last row closes it.
namespace twenty48::formats {
namespace {

constexpr std::size_t rowBytes = 25;
constexpr std::size_t boardBytes = 8;
// The byte 88, and the first two of four fixed numbers.
constexpr std::string_view endMark = "\x58\xaa\x86\xbc\x27\x55\x62\xe8\x0d";

// The top left cell is in the highest four bits, which come last.
Board boardIn(std::string_view row) {
    Board board;
    for (int cell = 0; cell < cellCount; ++cell) {
        const auto pair = static_cast<std::uint8_t>(row[boardBytes - 1 - (cell / 2)]);
        board.cells[cell] = cell % 2 == 0 ? pair >> 4 : pair & 15;
    }
    return board;
}

bool isAsStated(Board board, const Board& stated, Exponent smallestWall) {
    for (int cell = 0; cell < cellCount; ++cell) {
        const bool isWall = smallestWall != 0 && stated.cells[cell] == 15 && board.cells[cell] >= smallestWall;
        board.cells[cell] = isWall ? stated.cells[cell] : board.cells[cell];
    }
    return board == stated;
}

// Leaves the moves that could be played in `replay`.
std::optional<Error> playRows(std::string_view rows, Replay& replay) {
    constexpr std::array directions{Direction::Left, Direction::Right, Direction::Up, Direction::Down};
    const auto start = readWalls(boardIn(rows), 2);
    if (!start) {
        return start.error();
    }
    replay.start = start->board;
    for (; rows.size() >= rowBytes; rows.remove_prefix(rowBytes)) {
        const bool isLast = rows.substr(boardBytes).starts_with(endMark);
        const Board stated = boardIn(rows);
        if (!isAsStated(replay.lastBoard(), stated, start->smallestWall) && (!isLast || stated != Board{})) {
            return Error{"read.checkpoint"};
        }
        if (isLast) {
            return rows.size() == rowBytes ? std::nullopt : std::optional(Error{"read.afterEnd"});
        }
        const auto move = static_cast<std::uint8_t>(rows[boardBytes]);
        const Spawn spawn{.cell = static_cast<std::uint8_t>((move >> 1) & 15),
                          .exponent = static_cast<Exponent>(1 + (move & 1))};
        if (auto error = replay.play(directions[(move >> 5) & 3], spawn)) {
            return error;
        }
    }
    return Error{"read.cutShortHere"};
}

} // namespace

Reading<Replay> readTablebaseReplay(std::string_view bytes) {
    if (bytes.size() < rowBytes) {
        return std::nullopt;
    }
    Replay replay;
    const auto error = playRows(bytes, replay);
    if (!error) {
        return withStartJudged(std::move(replay));
    }
    // Two rows that follow from each other are no accident.
    if (replay.steps.size() < 2 && bytes.find(endMark) == std::string_view::npos) {
        return std::nullopt;
    }
    return Error{"read.atReplayMove", {{"move", replay.steps.size() + 1}, {"cause", *error}}};
}

} // namespace twenty48::formats

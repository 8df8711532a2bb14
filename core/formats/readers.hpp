#pragma once

#include "formats/form.hpp"
#include "formats/replay.hpp"

#include <string_view>

// One reader for each form, for read.cpp to choose among. Each takes decoded text.
namespace twenty48::formats {

// Nothing when the text is not in the reader's form, and an Error when it is but has a fault.
template <typename T> using Reading = std::optional<Result<T>>;

Reading<Replay> readVerseReplay(std::string_view text);
Reading<Replay> readOlderReplay(std::string_view text);
Reading<Board> readGameState(std::string_view text);
Reading<Board> readBoardCode(std::string_view text);
// Sixteen values or exponents: as a list, as four rows, or as a solver's table.
Reading<BoardReading> readGrid(std::string_view text);

inline Result<BoardReading> readAs(Form form, const Result<Board>& board) {
    return board ? Result<BoardReading>(BoardReading{.board = *board, .form = form}) : board.error();
}

inline Error wrongSize(std::string_view size) {
    return {"read.replaySize", {{"size", size}}};
}

inline Error atLine(std::size_t line, Message cause) {
    return {"read.atLine", {{"line", line}, {"cause", std::move(cause)}}};
}

} // namespace twenty48::formats

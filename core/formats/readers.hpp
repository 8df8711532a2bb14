#pragma once

#include "formats/form.hpp"
#include "formats/replay.hpp"

#include <string_view>

// One reader for each form, for read.cpp to choose among.
namespace twenty48::formats {

// Nothing when the input is not in the reader's form, and an Error when it is but has a fault.
template <typename T> using Reading = std::optional<Result<T>>;

struct Source {
    std::string_view bytes;
    // What decodeText made of them.
    std::string_view text;
};

Reading<Replay> readVerseReplay(const Source& source);
Reading<Replay> readOlderReplay(const Source& source);
Reading<Replay> readNextReplay(std::string_view text);
Reading<Replay> readTablebaseReplay(std::string_view bytes);

std::optional<Error> nameUnreadForm(const Source& source);

// For a replay that may start from any board. Unless that is two small tiles, it is practice.
Result<Replay> withStartJudged(Replay replay);

// These blank out what they read, so that the next reader accounts for all that is left.
Reading<BoardReading> takeSavedGame(std::string& text);
Reading<BoardReading> takeBoardCode(std::string& text);
// This one leaves the rows, and gives only an error.
Reading<BoardReading> blankProgramSave(std::string& text);

// Sixteen values or exponents: as a list, as four rows, or as a table.
Reading<BoardReading> readGrid(std::string_view text);

// For a text that holds no board: what is wrong with the link or the word that was most likely meant as a code.
std::optional<Error> faultInNearCode(std::string_view text);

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

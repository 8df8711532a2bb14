#pragma once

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
Reading<Board> readGrid(std::string_view text);

inline Error wrongSize(std::string_view what, std::string_view size) {
    return {std::string(what) + " is of a " + std::string(size) + " board, and only 4x4 can be read"};
}

inline Error atLine(std::size_t line, const std::string& message) {
    return {"line " + std::to_string(line) + ": " + message};
}

} // namespace twenty48::formats

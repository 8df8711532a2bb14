#include "formats/read.hpp"

#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "record/codec.hpp"

namespace twenty48 {
namespace {

using namespace formats;

constexpr std::size_t largestInput = std::size_t{8} << 20;
// Room for a pretty-printed saved game many times over.
constexpr std::size_t largestBoardText = std::size_t{32} << 10;

Reading<Replay> readOwnRecord(std::string_view text) {
    const auto found = findRecord(text);
    if (!found) {
        return found.error();
    }
    if (found->empty()) {
        return contains(text, "#replay=") ? Reading<Replay>(Error{"the link holds no record after #replay="})
                                          : std::nullopt;
    }
    const auto record = decodeRecord(*found);
    return record ? replayOf(*record) : record.error();
}

// Where both a code and rows are given they must agree. A row such as 2048 0 0 0 is never taken for a code.
Reading<Board> readAnyBoard(std::string_view text) {
    if (text.size() > largestBoardText) {
        return std::nullopt;
    }
    if (auto saved = readGameState(text)) {
        return saved;
    }
    const auto code = readBoardCode(text);
    const auto grid = readGrid(text);
    if (code && *code && grid && *grid && **code != **grid) {
        return Error{"this holds a board code and rows of another board; give them one at a time"};
    }
    return !code || (grid && *grid) ? grid : code;
}

template <typename T> Result<Input> asInput(Result<T> result) {
    return result ? Result<Input>(Input(std::move(*result))) : result.error();
}

// The forms with a clear mark come first, and the older replay, which has none, last.
Reading<Input> readText(std::string_view text) {
    if (auto verse = readVerseReplay(text)) {
        return asInput(std::move(*verse));
    }
    if (auto own = readOwnRecord(text)) {
        return asInput(std::move(*own));
    }
    const auto board = readAnyBoard(text);
    if (board && *board) {
        return asInput(*board);
    }
    if (auto older = readOlderReplay(text)) {
        return asInput(std::move(*older));
    }
    return board ? Reading<Input>(asInput(*board)) : std::nullopt;
}

Result<Input> read(std::string_view bytes, const char* expected) {
    if (bytes.size() > largestInput) {
        return Error{"this is over the limit of 8 MB"};
    }
    const std::string text = decodeText(bytes);
    if (auto input = readText(text)) {
        return std::move(*input);
    }
    std::string_view content = trim(text);
    if (content.empty()) {
        return Error{std::string("this is empty, and should hold ") + expected};
    }
    const auto linesBefore = std::ranges::count(text.substr(0, content.data() - text.data()), '\n');
    return atLine(static_cast<std::size_t>(linesBefore) + 1,
                  quote(takeUntil(content, '\n')) + " is not " + expected + " in any known form");
}

} // namespace

Result<Input> readInput(std::string_view bytes) {
    return read(bytes, "a board or a replay");
}

Result<Board> readBoard(std::string_view bytes) {
    const auto input = readInput(bytes);
    if (!input) {
        return input.error();
    }
    const auto* const replay = std::get_if<Replay>(&*input);
    return replay != nullptr ? replay->lastBoard() : *std::get_if<Board>(&*input);
}

Result<Replay> readReplay(std::string_view bytes) {
    auto input = read(bytes, "a record or a replay");
    if (!input) {
        return input.error();
    }
    auto* const replay = std::get_if<Replay>(&*input);
    return replay != nullptr ? Result<Replay>(std::move(*replay))
                             : Error{"this is one board, and a record or a replay of a game is needed"};
}

} // namespace twenty48

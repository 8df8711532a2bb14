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
        return contains(text, "#replay=") ? Reading<Replay>(Error{"read.emptyLink"}) : std::nullopt;
    }
    const auto record = decodeRecord(*found);
    return record ? replayOf(*record) : record.error();
}

// Where both a code and rows are given they must agree. A row such as 2048 0 0 0 is never taken for a code.
Reading<BoardReading> readAnyBoard(std::string_view text) {
    if (text.size() > largestBoardText) {
        return std::nullopt;
    }
    if (auto saved = readGameState(text)) {
        return readAs(Form::SavedGame, *saved);
    }
    const auto code = readBoardCode(text);
    const auto grid = readGrid(text);
    if (code && *code && grid && *grid && **code != (*grid)->board) {
        return Error{"read.codeAndRows"};
    }
    return !code || (grid && *grid) ? grid : readAs(Form::Code, *code);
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

Result<Input> read(std::string_view bytes, const Message& expected) {
    if (bytes.size() > largestInput) {
        return Error{"read.tooLarge"};
    }
    const std::string text = decodeText(bytes);
    if (auto input = readText(text)) {
        return std::move(*input);
    }
    std::string_view content = trim(text);
    if (content.empty()) {
        return Error{"read.empty", {{"expected", expected}}};
    }
    const auto linesBefore = std::ranges::count(text.substr(0, content.data() - text.data()), '\n');
    return atLine(static_cast<std::size_t>(linesBefore) + 1,
                  {"read.unknown", {{"text", quote(takeUntil(content, '\n'))}, {"expected", expected}}});
}

} // namespace

Result<Input> readInput(std::string_view bytes) {
    return read(bytes, {"read.boardOrReplay"});
}

Result<BoardReading> readBoard(std::string_view bytes) {
    const auto input = readInput(bytes);
    if (!input) {
        return input.error();
    }
    const auto* const replay = std::get_if<Replay>(&*input);
    return replay != nullptr ? BoardReading{.board = replay->lastBoard(), .form = Form::Replay}
                             : *std::get_if<BoardReading>(&*input);
}

Result<Replay> readReplay(std::string_view bytes) {
    auto input = read(bytes, {"read.recordOrReplay"});
    if (!input) {
        return input.error();
    }
    auto* const replay = std::get_if<Replay>(&*input);
    return replay != nullptr ? Result<Replay>(std::move(*replay)) : Error{"read.onlyBoard"};
}

} // namespace twenty48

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
    return record ? Result<Replay>(replayOf(*record)) : record.error();
}

// The forms that start with a mark of their own.
Reading<Replay> readMarkedReplay(const Source& source) {
    std::array readings{readVerseReplay(source), readNextReplay(source.text), readOwnRecord(source.text)};
    const auto isFound = [](const Reading<Replay>& reading) { return reading.has_value(); };
    if (std::ranges::count_if(readings, isFound) > 1) {
        return Error{"read.severalGames"};
    }
    const auto found = std::ranges::find_if(readings, isFound);
    return found == readings.end() ? std::nullopt : std::move(*found);
}

// Each reader has its say: a fault in any form refuses the whole, and so do two forms that disagree.
Reading<BoardReading> readAnyBoard(std::string_view text) {
    if (text.size() > largestBoardText) {
        return std::nullopt;
    }
    std::string rest(text);
    Reading<BoardReading> agreed;
    for (const auto& reading : {takeSavedGame(rest), blankProgramSave(rest), takeBoardCode(rest), readGrid(rest)}) {
        if (reading && !*reading) {
            return reading;
        }
        if (reading && agreed && (*reading)->board != (*agreed)->board) {
            return Error{(*agreed)->form == Form::Code ? "read.codeAndRows" : "read.savedAndOther"};
        }
        agreed = agreed ? agreed : reading;
    }
    const auto fault = agreed ? std::nullopt : faultInNearCode(text);
    return fault ? *fault : agreed;
}

// People post the last board beside a replay. Any other would be passed over in silence.
Result<Input> agreeingWithRows(Result<Replay> replay, std::string_view text) {
    if (!replay) {
        return replay.error();
    }
    const auto rows = text.size() > largestBoardText ? std::nullopt : readGrid(text);
    if (rows && *rows && (*rows)->board != replay->lastBoard()) {
        return Error{"read.replayAndRows"};
    }
    return Input(std::move(*replay));
}

// The older replay comes last, since it needs no mark.
Reading<Input> readSource(const Source& source) {
    if (auto replay = readTablebaseReplay(source.bytes)) {
        return agreeingWithRows(std::move(*replay), "");
    }
    if (auto refusal = nameUnreadForm(source)) {
        return std::move(*refusal);
    }
    if (auto replay = readMarkedReplay(source)) {
        return agreeingWithRows(std::move(*replay), source.text);
    }
    const auto board = readAnyBoard(source.text);
    const bool isBoard = board && *board;
    auto older = isBoard && !contains(source.text, "replay_") ? std::nullopt : readOlderReplay(source);
    if (older && (*older || !isBoard)) {
        return agreeingWithRows(std::move(*older), source.text);
    }
    if (!board) {
        return std::nullopt;
    }
    return isBoard ? Result<Input>(Input(**board)) : board->error();
}

Result<Input> read(std::string_view bytes, const Message& expected) {
    if (bytes.size() > largestInput) {
        return Error{"read.tooLarge"};
    }
    const std::string text = decodeText(bytes);
    if (auto input = readSource({.bytes = bytes, .text = text})) {
        return std::move(*input);
    }
    std::string_view content = trim(text);
    if (content.empty()) {
        return Error{"read.empty", {{"expected", expected}}};
    }
    if (contains(text, '\0')) {
        return Error{"read.binary", {{"expected", expected}}};
    }
    if (text.size() > largestBoardText) {
        return Error{"read.tooLargeForBoard"};
    }
    const std::size_t line = lineAt(text, static_cast<std::size_t>(content.data() - text.data()));
    return atLine(line, {"read.unknown", {{"text", quote(takeUntil(content, '\n'))}, {"expected", expected}}});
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

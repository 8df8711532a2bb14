// Reaches every reader of boards and replays. What is accepted must follow the rules, and an error must be a whole
// sentence from the table.

#include "formats/read.hpp"
#include "record/format.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>

using namespace twenty48;

namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

// With the user's text taken out, a brace in the wording can only be a placeholder that nothing filled.
Message checkedWithoutText(Message message) {
    require(word(message) != message.code);
    for (Argument& argument : message.arguments) {
        if (auto* const inner = std::get_if<Message>(&argument.value)) {
            *inner = checkedWithoutText(*inner);
        } else if (auto* const text = std::get_if<std::string>(&argument.value)) {
            text->clear();
        }
    }
    return message;
}

void checkError(const Error& error) {
    require(word(checkedWithoutText(error)).find('{') == std::string::npos);
    const std::string sentence = word(error);
    require(sentence.size() < 400);
    // Throws on invalid UTF-8.
    require(!nlohmann::json(sentence).dump().empty());
}

void checkBoard(const Board& board) {
    require(board.largest() <= largestExponent);
    const auto again = readBoard(boardCode(board));
    require(again && again->board == board);
}

void checkInput(std::string_view bytes) {
    const auto input = readInput(bytes);
    if (!input) {
        checkError(input.error());
    } else if (const auto* const replay = std::get_if<Replay>(&*input)) {
        Replay again;
        again.start = replay->start;
        for (const Step& step : replay->steps) {
            require(!again.play(step.direction, step.spawn));
        }
        require(again.steps == replay->steps);
        checkBoard(replay->lastBoard());
    } else {
        checkBoard(std::get_if<BoardReading>(&*input)->board);
    }
}

// The fuzzer cannot guess a checksum, so it is given one.
std::string asNextReplay(std::string bytes) {
    const auto checksum = std::stoul(record_format::checksumOf(bytes), nullptr, 16);
    for (int shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(checksum >> shift);
    }
    std::string text = "REPLAY_v1RPL_B64_";
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const int pair =
            (static_cast<std::uint8_t>(bytes[bit / 8]) << 8) | static_cast<std::uint8_t>(bytes[(bit / 8) + 1]);
        text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[(pair >> (10 - (bit % 8))) & 63];
    }
    return text;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    checkInput(bytes.starts_with("RPL") ? asNextReplay(std::string(bytes)) : bytes);
    return 0;
}

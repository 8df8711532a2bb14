// Reaches every reader of boards and replays. What is accepted must follow the rules, and an error must be text.

#include "formats/read.hpp"
#include "formats/text.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"

#include <cstdlib>

using namespace twenty48;

namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void checkBoard(const Board& board) {
    require(board.largest() <= largestExponent);
    const auto again = readBoard(boardCode(board));
    require(again && again->board == board);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto input = readInput({reinterpret_cast<const char*>(data), size});
    if (!input) {
        const std::string& message = word(input.error());
        require(!message.empty() && message.size() < 400 && decodeText(message) == message);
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
    return 0;
}

// The text form of a rating, and the reasons given for it on any board.

#include "coach/grade.hpp"
#include "coach/reason.hpp"
#include "report/words.hpp"

#include <cstdlib>

using namespace twenty48;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < cellCount) {
        return 0;
    }
    Board board;
    std::transform(data, data + cellCount, board.cells.begin(), [](auto byte) { return byte % (largestExponent + 1); });
    if (const auto rating = decodeRating({reinterpret_cast<const char*>(data) + cellCount, size - cellCount})) {
        const auto isTold = [](const Reason& reason) { return !word(messageOf(reason)).empty(); };
        if (*decodeRating(encodeRating(*rating)) != *rating ||
            !std::ranges::all_of(reasonsFor(board, *rating), isTold) ||
            gradeOf(*rating, rating->best().value_or(Direction::Up)) != Grade::Best) {
            std::abort();
        }
    }
    return 0;
}

#pragma once

// The solved risks of the boards that matter most in the last puzzles before 32768 and 65536, where most games are
// lost.

#include "engine/board_map.hpp"
#include "engine/network/features.hpp"

#include <optional>
#include <string>

namespace twenty48::engine {

class Book {
public:
    // By the sum of the tiles: from six walls to their last merge.
    struct Puzzle {
        std::uint32_t firstSum;
        std::uint32_t lastSum;
    };
    static constexpr Puzzle before32768{.firstSum = 32768 - 512, .lastSum = 32768 + 16};
    static constexpr Puzzle before65536{.firstSum = 65536 - 1024, .lastSum = 65536 + 64};

    // Upright boards after a slide, each with its risk.
    static std::string encode(std::vector<BoardMap::Entry> entries);
    // Nothing if the bytes are not a book's.
    static std::optional<Book> decode(std::string_view bytes);

    // Whether a search of a board with this sum can come to the book.
    static bool isNear(std::uint32_t sum) {
        return (sum + 32 >= before32768.firstSum && sum < before32768.lastSum) || sum >= before65536.firstSum;
    }

    const float* riskOf(Bitboard slid) const { return risks_.find(uprightOf(slid).board); }

private:
    BoardMap risks_;
};

} // namespace twenty48::engine

#pragma once

// The solved risks of the boards that matter most in the last puzzle before 32768, where most games are lost.

#include "engine/board_map.hpp"
#include "engine/network/features.hpp"

#include <optional>
#include <string>

namespace twenty48::engine {

class Book {
public:
    // Of the tiles: from six walls to their last merge.
    static constexpr std::uint32_t firstSum = 32768 - 512;
    static constexpr std::uint32_t lastSum = 32768 + 16;

    // Upright boards after a slide, each with its risk.
    static std::string encode(std::vector<BoardMap::Entry> entries);
    // Nothing if the bytes are not a book's.
    static std::optional<Book> decode(std::string_view bytes);

    // Whether a search of a board with this sum can come to the book.
    static bool isNear(std::uint32_t sum) { return sum + 32 >= firstSum && sum < lastSum; }

    const float* riskOf(Bitboard slid) const { return risks_.find(uprightOf(slid).board); }

private:
    BoardMap risks_;
};

} // namespace twenty48::engine

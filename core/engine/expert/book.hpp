#pragma once

// The solved risks of the boards that matter most in the last puzzles before 32768 and 65536, where most games are
// lost.

#include "engine/board_map.hpp"
#include "engine/expert/solved_boards.hpp"
#include "engine/network/features.hpp"

#include <string>

namespace twenty48::engine {

class Book final : public SolvedBoards {
public:
    // By the sum of the tiles: from six walls to their last merge. The second begins where a board is too full to be
    // scaled down.
    struct Puzzle {
        std::uint32_t firstSum;
        std::uint32_t lastSum;
    };
    static constexpr Puzzle before32768{.firstSum = 32768 - 512, .lastSum = 32768 + 16};
    static constexpr Puzzle before65536{.firstSum = 65536 - 1024 - lastMerges, .lastSum = 65536 + 64};

    // Upright boards after a slide, each with its risk.
    static std::string encode(std::vector<BoardMap::Entry> entries);
    // Nothing if the bytes are not a book's.
    static std::optional<Book> decode(std::string_view bytes);

    // Whether a search of a board with this sum can come to the book.
    static bool isNear(std::uint32_t sum) {
        return (sum + 32 >= before32768.firstSum && sum < before32768.lastSum) || sum >= before65536.firstSum;
    }

    // The book knows the five largest tiles in one order, as a row of three over a row of two. Until they are about to
    // merge their order hardly matters, so in a puzzle this gives any board of that shape in the book's order.
    static Board inItsOrder(const Board& board);

    // Before 65536 the network knows the chances of solved play, and falls well short of them outside the book.
    static float doubted(float risk, float doubt) { return risk + (doubt * risk * (1 - risk)); }

    std::optional<float> riskOf(Bitboard slid) const override;

private:
    BoardMap risks_;
};

} // namespace twenty48::engine

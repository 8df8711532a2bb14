#include "train/book/starts.hpp"

#include "endgame/solution.hpp"
#include "engine/expert/book.hpp"
#include "rules/notation.hpp"

namespace twenty48::train {
namespace {

Bitboard boardOf(std::string_view code) {
    return packUnscaled(*parseBoardCode(code));
}

// 0 where no move is worth anything.
template <typename Worth> Bitboard bestSlide(Bitboard board, const RowSlides& slides, Worth worthOf) {
    std::pair<float, Bitboard> best;
    for (const Bitboard slid : slides.slideAll(board)) {
        if (const float worth = slid != board ? worthOf(slid) : 0; worth > best.first) {
            best = {worth, slid};
        }
    }
    return best.second;
}

} // namespace

std::vector<Bitboard> entries(const engine::Network& network, Rng& rng) {
    constexpr int games = 1000;
    std::vector<Bitboard> found;
    for (int game = 0; game < games; ++game) {
        for (Bitboard slid = boardOf("edc2b32101000000"); slid != 0;) {
            const Bitboard board = withSpawn(slid, rng);
            if (engine::sumOf(board) >= engine::Book::before32768.firstSum) {
                found.push_back(board);
                break;
            }
            slid = bestSlide(board, engine::rowSlides, [&](Bitboard next) { return 1 - network.riskOf(next); });
        }
    }
    return found;
}

std::vector<Bitboard> modelPlay(Rng& rng) {
    constexpr int games = 300;
    constexpr Exponent half = 8;
    const endgame::Layout layout{boardOf("fff0fff000000000")};
    endgame::Solution solution({.layouts = {layout},
                                .largestFree = half - 1,
                                .lastSum = 300,
                                .mostTwins = 2,
                                .worthOfEnding = [](Bitboard slid) -> endgame::Chance {
                                    return cellAt(slid, 3) == half ? endgame::certain : endgame::certain / 10 * 9;
                                }});
    while (solution.advance()) {
    }
    const auto worthOf = [&](Bitboard slid) -> float { return solution.after(slid).value_or(0); };
    std::vector<Bitboard> found;
    for (int game = 0; game < games; ++game) {
        for (Bitboard slid = boardOf("fff3fff210000000"); slid != 0 && countOf(slid, half) == 0;) {
            const Bitboard board = withSpawn(slid, rng);
            if (rng.below(10) == 0) {
                found.push_back((board & ~layout.mask()) | boardOf("edc0ba9000000000"));
            }
            slid = bestSlide(board, endgame::wallSlides(), worthOf);
        }
    }
    return found;
}

} // namespace twenty48::train

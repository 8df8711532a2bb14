#include "train/book/starts.hpp"

#include "engine/expert/book.hpp"
#include "train/book/bitboard_of.hpp"
#include "train/book/fixed_walls.hpp"

namespace twenty48::train {
namespace {

// 0 where no move is worth anything.
template <typename Worth> Bitboard bestSlide(Bitboard board, Worth worthOf) {
    std::pair<float, Bitboard> best;
    for (const Bitboard slid : engine::slideAll(board)) {
        if (const float worth = slid != board ? worthOf(slid) : 0; worth > best.first) {
            best = {worth, slid};
        }
    }
    return best.second;
}

std::vector<Bitboard> entries(engine::Book::Puzzle puzzle, Bitboard start, const engine::Network& network, Rng& rng) {
    constexpr int games = 1000;
    std::vector<Bitboard> found;
    for (int game = 0; game < games; ++game) {
        for (Bitboard slid = start; slid != 0;) {
            const Bitboard board = withSpawn(slid, rng);
            if (engine::sumOf(board) >= puzzle.firstSum) {
                found.push_back(board);
                break;
            }
            slid = bestSlide(board, [&](Bitboard next) { return 1 - network.riskOf(next); });
        }
    }
    return found;
}

} // namespace

Entries entriesOf(const engine::Network& network, Rng& rng) {
    return {entries(engine::Book::before32768, bitboardOf("edc2b32101000000"), network, rng),
            entries(engine::Book::before65536, bitboardOf("fed8cb9321000000"), network, rng)};
}

std::vector<Bitboard> modelPlay(Rng& rng) {
    constexpr int games = 300;
    constexpr Exponent half = 8;
    const FixedWalls exact("edc0ba9000000000", half - 1, 300,
                           [](Bitboard slid) { return cellAt(slid, 3) == half ? 1 : 0.9F; });
    std::vector<Bitboard> found;
    for (int game = 0; game < games; ++game) {
        for (Bitboard slid = bitboardOf("edc3ba9210000000"); slid != 0 && countOf(slid, half) == 0;) {
            const Bitboard board = withSpawn(slid, rng);
            if (rng.below(10) == 0) {
                found.push_back(board);
            }
            slid = bestSlide(board, [&](Bitboard next) { return exact.chanceAfter(next).value_or(0); });
        }
    }
    return found;
}

} // namespace twenty48::train

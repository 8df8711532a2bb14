#include "train/book/writer.hpp"

#include "endgame/solution.hpp"
#include "rules/notation.hpp"
#include "train/book/starts.hpp"
#include "train/book/study.hpp"

namespace twenty48::train {

namespace {

using engine::Book;

Visits before32768(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                   const std::function<void()>& afterRound) {
    // Close rivals of the best move come in too, or the search would weigh a solved risk against a guess.
    constexpr float bookLooseness = 0.001F;
    // Where all is safe the search chooses, since it also minds what comes after 32768.
    constexpr float leastRisk = 0.01F;
    const std::vector<Bitboard> starts = entries(network, rng);
    const Guess guess = [&](Bitboard slid) { return network.riskOf(slid); };
    Study study;
    float looseness = 0.008F;
    for (std::uint64_t round = 0; round < regimen.rounds; ++round, afterRound()) {
        study.refine(guess, starts, regimen.width, looseness);
        looseness *= 0.75F;
    }
    Visits kept;
    for (const Visits& layer : study.follow(guess, starts, regimen.width, bookLooseness)) {
        std::ranges::copy_if(layer, std::back_inserter(kept), [&](const auto& visited) {
            const float* const risk = study.riskOf(visited.board);
            return risk != nullptr && *risk >= leastRisk && engine::sumOf(visited.board) < Book::before32768.lastSum;
        });
    }
    keepMostVisited(kept, regimen.entries);
    for (auto& [board, number] : kept) {
        number = *study.riskOf(board);
    }
    return kept;
}

// The network seldom wins this puzzle, so it cannot guide a study. But with its walls fixed, it can be solved whole.
Visits before65536(const engine::Network& network, const BookRegimen& regimen, Rng& rng) {
    constexpr float looseness = 0.0003F;
    constexpr std::size_t startCount = 5000;
    const Bitboard walls = packUnscaled(*parseBoardCode("fed0cba000000000"));
    const endgame::Layout layout{packUnscaled(*parseBoardCode("fff0fff000000000"))};
    const auto worthAtSight = [&](Bitboard slid) {
        return static_cast<endgame::Chance>((1.0 - network.riskOf((slid & ~layout.mask()) | walls)) * endgame::certain);
    };
    endgame::Solution solution(
        {.layouts = {layout}, .largestFree = 9, .lastSum = 1060, .mostTwins = 2, .worthOfEnding = worthAtSight});
    while (solution.advance()) {
    }
    const auto solved = [&](Bitboard slid) -> std::optional<float> {
        const Bitboard upright = engine::uprightOf(slid).board;
        const auto chance = (upright & layout.mask()) == walls ? solution.after(upright | layout.mask()) : std::nullopt;
        return chance ? std::optional(1 - (static_cast<float>(*chance) / endgame::certain)) : std::nullopt;
    };

    // What the merge into 1024 may leave.
    std::vector<Bitboard> starts(startCount, walls);
    for (Bitboard& start : starts) {
        for (int tiles = 2 + rng.below(5); tiles > 0; --tiles) {
            const Bitboard small = withSpawn(start, rng) ^ start;
            start |= small << rng.below(2);
        }
    }
    const Guess guess = [&](Bitboard slid) { return solved(slid).value_or(1); };
    Visits kept;
    for (const Visits& layer : Study(Book::before65536).follow(guess, starts, regimen.width, looseness)) {
        for (const auto [board, visits] : layer) {
            // Most visits are to boards that are all but lost. Once there is a second 1024, the search does better.
            if (const auto risk = solved(board); risk && countOf(board, 10) == 1) {
                kept.push_back({board, visits * (1 - *risk)});
            }
        }
    }
    keepMostVisited(kept, regimen.lastEntries);
    for (auto& [board, number] : kept) {
        number = guess(board);
    }
    return kept;
}

} // namespace

std::string writeBook(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                      const std::function<void()>& afterRound) {
    Visits entries = before32768(network, regimen, rng, afterRound);
    std::ranges::copy(before65536(network, regimen, rng), std::back_inserter(entries));
    return Book::encode(entries);
}

} // namespace twenty48::train

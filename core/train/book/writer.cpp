#include "train/book/writer.hpp"

#include "engine/expert/tuning.hpp"
#include "train/beside.hpp"
#include "train/book/fixed_walls.hpp"
#include "train/book/starts.hpp"
#include "train/book/study.hpp"

namespace twenty48::train {
namespace {

using engine::Book;

Visits partOf(Book::Puzzle puzzle, const Guess& guess, const std::vector<Bitboard>& starts, std::uint64_t rounds,
              BookRegimen::Part size, const std::function<void()>& afterRound) {
    // Close rivals of the best move come in too, or the search would weigh a solved risk against a guess.
    constexpr float bookLooseness = 0.0012F;
    // Where all is safe the search chooses, since it also minds what comes after the goal.
    constexpr float leastRisk = 0.01F;
    Study study(puzzle);
    float looseness = 0.01F;
    for (std::uint64_t round = 0; round < rounds; ++round, afterRound()) {
        study.refine(guess, starts, size.width, looseness);
        looseness *= 0.75F;
    }
    Visits kept;
    for (const Visits& layer : study.follow(guess, starts, size.width, bookLooseness)) {
        for (const auto [board, visits] : layer) {
            const float* const risk = study.riskOf(board);
            if (risk != nullptr && *risk >= leastRisk && engine::sumOf(board) < puzzle.lastSum) {
                // A board matters as much as there is to lose on it.
                kept.push_back({board, visits * (1 - *risk)});
            }
        }
    }
    keepMostVisited(kept, size.entries);
    for (auto& [board, number] : kept) {
        number = *study.riskOf(board);
    }
    return kept;
}

} // namespace

std::string writeBook(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                      const std::function<void()>& afterRound) {
    const Entries starts = entriesOf(network, rng);
    const Guess atSight = [&](Bitboard slid) { return network.riskOf(slid); };
    auto first = std::async(beside, [&] {
        return partOf(Book::before32768, atSight, starts.before32768, regimen.rounds, regimen.first, [] {});
    });
    const FixedWalls exact = solveBefore65536(network);
    constexpr auto doubt = static_cast<float>(engine::Tuning{}.doubt);
    const Guess led = [&](Bitboard slid) { return exact.leastRisk(slid, Book::doubted(atSight(slid), doubt)); };
    Visits both = partOf(Book::before65536, led, starts.before65536, regimen.rounds, regimen.last, afterRound);
    std::ranges::copy(first.get(), std::back_inserter(both));
    return Book::encode(both);
}

} // namespace twenty48::train

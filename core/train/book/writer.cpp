#include "train/book/writer.hpp"

#include "train/book/starts.hpp"
#include "train/book/study.hpp"

namespace twenty48::train {

std::string writeBook(const engine::Network& network, const BookRegimen& regimen, Rng& rng,
                      const std::function<void()>& afterRound) {
    // Close rivals of the best move come in too, or the search would weigh a solved risk against a guess.
    constexpr float bookLooseness = 0.001F;
    // Where all is safe the search chooses, since it also minds what comes after 32768.
    constexpr float leastRisk = 0.01F;
    const std::vector<Bitboard> starts = entries(network, rng);
    Study study;
    float looseness = 0.008F;
    for (std::uint64_t round = 0; round < regimen.rounds; ++round, afterRound()) {
        study.refine(network, starts, regimen.width, looseness);
        looseness *= 0.75F;
    }
    Visits kept;
    for (const Visits& layer : study.follow(network, starts, regimen.width, bookLooseness)) {
        std::ranges::copy_if(layer, std::back_inserter(kept), [&](const auto& visited) {
            const float* const risk = study.riskOf(visited.board);
            return risk != nullptr && *risk >= leastRisk && engine::sumOf(visited.board) < engine::Book::lastSum;
        });
    }
    keepMostVisited(kept, regimen.entries);
    for (auto& [board, number] : kept) {
        number = *study.riskOf(board);
    }
    return engine::Book::encode(kept);
}

} // namespace twenty48::train

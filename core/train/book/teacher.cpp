#include "train/book/teacher.hpp"

#include "rules/notation.hpp"
#include "train/beside.hpp"
#include "train/book/starts.hpp"

namespace twenty48::train {

using engine::Book;

void Teacher::begin(const engine::Network& network, Rng& rng) {
    modelPlay_ = modelPlay(rng);
    exact_ = solveBefore65536(network);
}

void Teacher::refine(const engine::Network& network, Rng& rng) {
    constexpr float looseness = 0.007F;
    constexpr std::size_t firstWidth = 6000;
    constexpr std::size_t lastWidth = 3000;
    const Guess atSight = [&network](Bitboard slid) { return network.riskOf(slid); };
    std::vector<Bitboard> starts = entries(Book::before32768, network, rng);
    starts.insert(starts.end(), modelPlay_.begin(), modelPlay_.end());
    auto first = std::async(beside, [&] { before32768_.refine(atSight, starts, firstWidth, looseness); });

    const Guess led = [&](Bitboard slid) { return exact_->leastRisk(slid, atSight(slid)); };
    std::vector<Bitboard> lastStarts = entries(Book::before65536, network, rng);
    lastStarts.insert(lastStarts.end(), 300, packUnscaled(*parseBoardCode("fed2cba111000000")));
    before65536_.refine(led, lastStarts, lastWidth, looseness);
    first.get();
    hasStudied_ = true;
}

std::optional<float> Teacher::riskOf(Bitboard slid) const {
    const bool isLast = countOf(slid, largestPacked) > 0;
    if (isLast && exact_ && !hasStudied_) {
        // All that the exact solution leaves out counts as lost. From too hopeful a start, learning takes far longer.
        const bool isInPuzzle = engine::sumOf(slid) > 65536 - 1024 && countOf(slid, 10) == 1;
        return isInPuzzle ? std::optional(1 - exact_->chanceAfter(slid).value_or(0)) : std::nullopt;
    }
    const float* const risk = (isLast ? before65536_ : before32768_).riskOf(slid);
    return risk != nullptr ? std::optional(*risk) : std::nullopt;
}

} // namespace twenty48::train

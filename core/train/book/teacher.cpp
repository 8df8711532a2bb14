#include "train/book/teacher.hpp"

#include "train/beside.hpp"
#include "train/book/bitboard_of.hpp"
#include "train/book/starts.hpp"

namespace twenty48::train {

void Teacher::begin(const engine::Network& network, Rng& rng) {
    modelPlay_ = modelPlay(rng);
    exact_ = solveBefore65536(network);
}

void Teacher::refine(const engine::Network& network, Rng& rng) {
    constexpr float looseness = 0.007F;
    constexpr std::size_t firstWidth = 6000;
    constexpr std::size_t lastWidth = 3000;
    const Guess atSight = [&network](Bitboard slid) { return network.riskOf(slid); };
    const Guess led = [&](Bitboard slid) { return exact_->leastRisk(slid, atSight(slid)); };
    Entries starts = entriesOf(network, rng);
    starts.before32768.insert(starts.before32768.end(), modelPlay_.begin(), modelPlay_.end());
    starts.before65536.insert(starts.before65536.end(), 300, bitboardOf("fed2cba111000000"));
    auto first = std::async(beside, [&] { before32768_.refine(atSight, starts.before32768, firstWidth, looseness); });
    before65536_.refine(led, starts.before65536, lastWidth, looseness);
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

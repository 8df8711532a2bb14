#include "endgame/kept_layer.hpp"

#include <span>

namespace twenty48::endgame {

KeptLayer::KeptLayer(const std::vector<Chance>& all) : marks_((all.size() + 63) / 64), firsts_(marks_.size()) {
    // One more, since each chance is written before it is known to count.
    chances_.resize(all.size() + 1 - static_cast<std::size_t>(std::ranges::count(all, 0)));
    Chance* const chances = chances_.data();
    std::uint32_t kept = 0;
    for (std::size_t block = 0; block < marks_.size(); ++block) {
        firsts_[block] = kept;
        std::uint64_t marks = 0;
        std::uint64_t bit = 1;
        for (const Chance chance :
             std::span(all).subspan(block * 64, std::min<std::size_t>(64, all.size() - (block * 64)))) {
            const std::uint64_t counts = chance != 0 ? 1 : 0;
            chances[kept] = chance;
            marks |= bit & (0 - counts);
            kept += static_cast<std::uint32_t>(counts);
            bit += bit;
        }
        marks_[block] = marks;
    }
}

Chance KeptLayer::operator[](std::uint32_t number) const {
    const std::uint64_t marks = marks_[number / 64];
    const std::uint64_t bit = std::uint64_t{1} << (number % 64);
    return (marks & bit) == 0 ? 0 : chances_[firsts_[number / 64] + std::popcount(marks & (bit - 1))];
}

} // namespace twenty48::endgame

#include "train/starts.hpp"

namespace twenty48::train {
namespace {

constexpr std::uint32_t sumsInShelf = 256;
constexpr std::size_t boardsOnShelf = 512;

} // namespace

void Starts::offer(Bitboard board, Rng& rng) {
    const Board unpacked = unpack(board);
    const std::size_t index = unpacked.tileSum() / sumsInShelf;
    if (unpacked.largest() >= largestPacked || index > bySum_.size()) {
        return;
    }
    bySum_.resize(std::max(bySum_.size(), index + 1));
    auto& shelf = bySum_[index];
    if (shelf.size() < boardsOnShelf) {
        shelf.push_back(board);
    } else {
        shelf[rng.below(boardsOnShelf)] = board;
    }
}

Bitboard Starts::draw(Rng& rng) const {
    // Up to a sum of 2048, 4096 and so on to 32768, each as often.
    const int shelves = std::min(static_cast<int>(bySum_.size()), 8 << rng.below(5));
    const int index = rng.below(shelves + 1) - 1;
    if (index < 0) {
        return withSpawn(withSpawn(0, rng), rng);
    }
    return bySum_[index][rng.below(static_cast<int>(bySum_[index].size()))];
}

} // namespace twenty48::train

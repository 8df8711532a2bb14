#pragma once

#include "engine/network/features.hpp"

namespace twenty48::engine {

// The next tile to make from a board, as a search or a training game sees it.
class Goal {
public:
    static constexpr int first = 12;

    Goal() = default;
    // For boards with about this sum, whose tiles do not add up to it yet.
    static Goal above(std::uint32_t sum) { return {32 - std::countl_zero(sum), sum}; }
    explicit Goal(Bitboard start) : tile_(std::max(first, unpack(start).largest() + 1)), sum_(sumOf(start)) {}

    int tile() const { return tile_; }
    // Whether the tiles lacked no more than this of the goal's sum.
    bool isWithin(std::uint32_t lack) const { return sum_ + lack >= std::uint32_t{1} << tile_; }

    // Two of the largest tiles that a bitboard can name merge into one of the same name, so the sum falls.
    bool isMadeOn(Bitboard slid) const {
        return tile_ > largestPacked ? sumOf(slid) + tileValue(largestPacked - 1) < sum_ : countOf(slid, tile_) > 0;
    }

private:
    Goal(int tile, std::uint32_t sum) : tile_(tile), sum_(sum) {}

    int tile_ = first;
    std::uint32_t sum_ = 0;
};

} // namespace twenty48::engine

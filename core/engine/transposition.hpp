#pragma once

#include "engine/bitboard.hpp"

#include <optional>
#include <vector>

namespace twenty48::engine {

// Remembers what a board is worth at an exact depth. A hit saves nodes, which are part of the advice, so each search
// starts with an empty table.
class TranspositionTable {
public:
    explicit TranspositionTable(int sizeBits) : entries_(std::size_t{1} << sizeBits), shift_(64 - sizeBits) {}

    std::optional<float> find(Bitboard board, int depth) const {
        const Entry& entry = entries_[slot(board, depth)];
        return entry.board == board && entry.tag == tag(depth) ? std::optional(entry.value) : std::nullopt;
    }

    void store(Bitboard board, int depth, float value) { entries_[slot(board, depth)] = {board, value, tag(depth)}; }

    // Takes no time, but for once in millions.
    void clear() {
        if (++generation_ == 1U << 24) {
            std::ranges::fill(entries_, Entry{});
            generation_ = 1;
        }
    }

private:
    struct Entry {
        Bitboard board = 0;
        float value = 0;
        std::uint32_t tag = 0;
    };

    // A board's depths lie side by side, so that deepening finds them in the cache.
    std::size_t slot(Bitboard board, int depth) const {
        return static_cast<std::size_t>(hashOf(board) >> shift_) ^ static_cast<std::size_t>(depth);
    }

    std::uint32_t tag(int depth) const { return (generation_ << 8) | static_cast<std::uint32_t>(depth); }

    std::vector<Entry> entries_;
    int shift_;
    std::uint32_t generation_ = 1;
};

} // namespace twenty48::engine

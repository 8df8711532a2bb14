#pragma once

#include "engine/bitboard.hpp"

#include <iterator>
#include <utility>
#include <vector>

namespace twenty48::engine {

// A number for each of many boards, of which none is empty. They come in the same order on every machine, so sums over
// them do too.
class BoardMap {
public:
    struct Entry {
        Bitboard board = 0;
        float number = 0;
    };

    const float* find(Bitboard board) const {
        const Entry& entry = entries_[placeOf(board)];
        return entry.board != 0 ? &entry.number : nullptr;
    }

    // A new board's number is 0.
    float& operator[](Bitboard board) {
        reserve(size_ + 1);
        Entry& entry = entries_[placeOf(board)];
        size_ += entry.board == 0 ? 1 : 0;
        entry.board = board;
        return entry.number;
    }

    void reserve(std::size_t count) {
        if (2 * count > entries_.size()) {
            for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(std::bit_ceil(2 * count)))) {
                entries_[placeOf(entry.board)] = entry;
            }
        }
    }

    std::vector<Entry> entries() const {
        std::vector<Entry> taken;
        std::ranges::copy_if(entries_, std::back_inserter(taken), [](const Entry& entry) { return entry.board != 0; });
        return taken;
    }

private:
    std::size_t placeOf(Bitboard board) const {
        // Not the highest bits, or boards that come in one map's order would crowd together in another.
        auto place = static_cast<std::size_t>(hashOf(hashOf(board)) >> 32);
        const std::size_t mask = entries_.size() - 1;
        while (entries_[place & mask].board != board && entries_[place & mask].board != 0) {
            ++place;
        }
        return place & mask;
    }

    std::vector<Entry> entries_{1};
    std::size_t size_ = 0;
};

} // namespace twenty48::engine

#pragma once

#include "engine/bitboard.hpp"

#include <vector>

namespace twenty48::engine {

// Remembers a costly score of a board. Many spawns slide to the same board, and each depth passes the boards that
// the one before ended on.
class ScoreCache {
public:
    explicit ScoreCache(int sizeBits) : entries_(std::size_t{1} << sizeBits), shift_(64 - sizeBits) {}

    // Not for the empty board, which marks a free entry.
    template <typename Score> float get(Bitboard board, Score score) {
        Entry& entry = entries_[static_cast<std::size_t>(hashOf(board) >> shift_)];
        if (entry.board != board) {
            entry = {board, score(board)};
        }
        return entry.score;
    }

    void clear() { std::ranges::fill(entries_, Entry{}); }

private:
    struct Entry {
        Bitboard board = 0;
        float score = 0;
    };

    std::vector<Entry> entries_;
    int shift_;
};

} // namespace twenty48::engine

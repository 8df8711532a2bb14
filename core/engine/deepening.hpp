#pragma once

#include "engine/expectimax.hpp"
#include "engine/player.hpp"

namespace twenty48::engine {

// Searches the legal moves of a board one move deeper at a time, in slices. Nothing carries over to the next board.
// A depth counts the player's own moves. Judge may be a reference.
template <typename Judge> class Deepening {
public:
    Deepening(Judge judge, int depth, int tableBits) : search_(std::forward<Judge>(judge), tableBits), depth_(depth) {}

    // To be changed only before begin().
    Judge& judge() { return search_.judge(); }
    const Judge& judge() const { return search_.judge(); }

    // Finishes the first depth, so that advice() holds a legal move.
    void begin(const RootMoves& moves) {
        roots_.clear();
        for (const Direction direction : allDirections) {
            if (const auto& slid = moves[indexOf(direction)]) {
                roots_.push_back({direction, *slid});
            }
        }
        search_.forget();
        advice_ = {};
        values_ = {};
        nodesAtStart_ = search_.nodes();
        isFinished_ = roots_.empty();
        if (!isFinished_) {
            startRoot(0);
        }
        while (!isFinished_ && advice_.depth == 0) {
            finishRoot();
        }
    }

    // As Player::think.
    bool think() {
        const std::uint64_t pauseAt = search_.nodes() + nodesInSlice;
        while (!isFinished_ && search_.run(pauseAt)) {
            finishRoot();
        }
        advice_.nodes = search_.nodes() - nodesAtStart_;
        return isFinished_;
    }

    const Advice& advice() const { return advice_; }

private:
    static constexpr std::uint64_t nodesInSlice = 20'000;

    struct Root {
        Direction direction;
        Bitboard board;
    };

    void startRoot(std::size_t index) {
        current_ = index;
        search_.start(roots_[index].board, judge().isLeaf(roots_[index].board) ? 0 : advice_.depth);
    }

    void finishRoot() {
        values_[indexOf(roots_[current_].direction)] = search_.value();
        if (current_ + 1 < roots_.size()) {
            startRoot(current_ + 1);
            return;
        }
        advice_ = {bestOf(values_), values_, advice_.depth + 1, search_.nodes() - nodesAtStart_};
        isFinished_ = advice_.depth >= depth_;
        if (!isFinished_) {
            startRoot(0);
        }
    }

    Expectimax<Judge> search_;
    int depth_;
    std::vector<Root> roots_;
    std::size_t current_ = 0;
    std::array<std::optional<double>, 4> values_;
    Advice advice_;
    std::uint64_t nodesAtStart_ = 0;
    bool isFinished_ = true;
};

} // namespace twenty48::engine

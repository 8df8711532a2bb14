#pragma once

#include "engine/expectimax.hpp"
#include "engine/player.hpp"
#include "rules/slide.hpp"

#include <limits>

namespace twenty48::engine {

struct SearchLimits {
    // A depth that takes the total past this is abandoned.
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    // A move that trails the best by more than this keeps its value from the depth before.
    double margin = std::numeric_limits<double>::infinity();
};

// Searches the legal moves one move deeper at a time, for as long as `Deepen` says: bool(const Advice&).
template <typename Judge, typename Deepen> class SearchPlayer final : public Player {
public:
    SearchPlayer(Judge judge, Deepen deepen, int tableBits, SearchLimits limits = {})
        : search_(std::move(judge), tableBits), deepen_(deepen), limits_(limits) {}

    void begin(const Board& board) override { beginWith(board, {}); }

    // Each direction's handicap is taken from its value.
    void beginWith(const Board& board, const std::array<double, 4>& handicaps) {
        // The plain rules make the first move, so it is legal even where the bitboard had to scale tiles down.
        roots_.clear();
        for (const Direction direction : allDirections) {
            if (const Slide slid = slide(board, direction); slid.moved) {
                roots_.push_back({direction, pack(slid.board), handicaps[indexOf(direction)]});
            }
        }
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

    bool think() override {
        const std::uint64_t pauseAt = search_.nodes() + nodesInSlice;
        while (!isFinished_ && search_.run(pauseAt)) {
            finishRoot();
        }
        advice_.nodes = search_.nodes() - nodesAtStart_;
        isFinished_ = isFinished_ || advice_.nodes >= limits_.nodes;
        return isFinished_;
    }

    const Advice& advice() const override { return advice_; }
    void reset() override { search_.forget(); }

private:
    static constexpr std::uint64_t nodesInSlice = 20'000;

    struct Root {
        Direction direction;
        Bitboard board;
        double handicap;
    };

    double valueOf(const Root& root) const { return *values_[indexOf(root.direction)]; }

    void startRoot(std::size_t index) {
        current_ = index;
        search_.start(roots_[index].board, advice_.depth);
    }

    void finishRoot() {
        const double value = search_.value() - roots_[current_].handicap;
        values_[indexOf(roots_[current_].direction)] = value;
        leading_ = current_ == 0 ? value : std::max(leading_, value);
        if (current_ + 1 < roots_.size() &&
            (advice_.depth == 0 || valueOf(roots_[current_ + 1]) >= leading_ - limits_.margin)) {
            startRoot(current_ + 1);
            return;
        }
        advice_ = {bestOf(values_), values_, advice_.depth + 1, search_.nodes() - nodesAtStart_};
        isFinished_ = advice_.depth == deepestSearch || !deepen_(advice_);
        if (!isFinished_) {
            std::ranges::sort(roots_, {},
                              [this](const Root& root) { return std::pair(-valueOf(root), root.direction); });
            startRoot(0);
        }
    }

    Expectimax<Judge> search_;
    Deepen deepen_;
    SearchLimits limits_;
    std::vector<Root> roots_;
    std::size_t current_ = 0;
    std::array<std::optional<double>, 4> values_;
    // The best value so far at the depth in hand.
    double leading_ = 0;
    Advice advice_;
    std::uint64_t nodesAtStart_ = 0;
    bool isFinished_ = true;
};

} // namespace twenty48::engine

#pragma once

#include "engine/expectimax.hpp"
#include "engine/player.hpp"
#include "rules/slide.hpp"

#include <cmath>
#include <limits>

namespace twenty48::engine {

// How far to search one board. Depths count the player's own moves.
struct Plan {
    // Every move is searched this far.
    int leastDepth = 1;
    // And a move further, for as long as fewer nodes than this are spent. So a crowded board is searched deeper.
    std::uint64_t leastNodes = 0;
    // Another depth is begun while fewer nodes than this are spent, and no move leads by the margin.
    std::uint64_t budget = 0;
    // A depth past the least that takes the total past this is abandoned.
    std::uint64_t nodeLimit = std::numeric_limits<std::uint64_t>::max();
    // A move that trails the best by more than this share of its value keeps its own from the depth before.
    double margin = 0;
};

// Searches the legal moves of a board one move deeper at a time, in slices. Nothing carries over to the next board.
template <typename Judge> class Deepening {
public:
    Deepening(Judge judge, int tableBits) : search_(std::move(judge), tableBits) {}

    // To be changed only before begin().
    Judge& judge() { return search_.judge(); }
    const Judge& judge() const { return search_.judge(); }

    // Finishes the first depth, so that advice() holds a legal move.
    void begin(const Board& board, const Plan& plan) {
        plan_ = plan;
        // The plain rules say which moves are legal. All are made on one bitboard, so that their tiles are scaled
        // alike.
        roots_.clear();
        const auto slid = slideAll(pack(board));
        for (const Direction direction : allDirections) {
            if (slide(board, direction).moved) {
                roots_.push_back({direction, slid[indexOf(direction)]});
            }
        }
        search_.forget();
        advice_ = {};
        values_ = {};
        nodesAtStart_ = search_.nodes();
        isFinished_ = roots_.empty();
        isWide_ = true;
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
        isFinished_ = isFinished_ || (advice_.depth >= plan_.leastDepth && advice_.nodes >= plan_.nodeLimit);
        return isFinished_;
    }

    const Advice& advice() const { return advice_; }

private:
    static constexpr std::uint64_t nodesInSlice = 20'000;

    struct Root {
        Direction direction;
        Bitboard board;
    };

    double valueOf(const Root& root) const { return *values_[indexOf(root.direction)]; }
    bool isInContention(const Root& root) const {
        return valueOf(root) >= leading_ - (plan_.margin * std::abs(leading_));
    }

    void startRoot(std::size_t index) {
        current_ = index;
        search_.start(roots_[index].board, judge().isLeaf(roots_[index].board) ? 0 : advice_.depth);
    }

    void finishRoot() {
        const std::size_t direction = indexOf(roots_[current_].direction);
        const double value = search_.value();
        values_[direction] = value;
        leading_ = current_ == 0 ? value : std::max(leading_, value);
        if (current_ + 1 < roots_.size() && (isWide_ || isInContention(roots_[current_ + 1]))) {
            startRoot(current_ + 1);
            return;
        }
        advice_ = {bestOf(values_), values_, advice_.depth + 1, search_.nodes() - nodesAtStart_};
        isWide_ = advice_.depth < plan_.leastDepth || (isWide_ && advice_.nodes < plan_.leastNodes);
        const auto rivals = std::ranges::count_if(roots_, [this](const Root& root) { return isInContention(root); });
        const bool isWorthMore =
            (isWide_ || (rivals > 1 && advice_.nodes < plan_.budget)) && advice_.depth < deepestSearch;
        isFinished_ = advice_.depth >= plan_.leastDepth && !isWorthMore;
        if (!isFinished_) {
            std::ranges::sort(roots_, {},
                              [this](const Root& root) { return std::pair(-valueOf(root), root.direction); });
            startRoot(0);
        }
    }

    Expectimax<Judge> search_;
    Plan plan_;
    std::vector<Root> roots_;
    std::size_t current_ = 0;
    std::array<std::optional<double>, 4> values_;
    // The best value so far at the depth in hand.
    double leading_ = 0;
    Advice advice_;
    std::uint64_t nodesAtStart_ = 0;
    // Every move is searched to the depth in hand.
    bool isWide_ = true;
    bool isFinished_ = true;
};

} // namespace twenty48::engine

#pragma once

// The last few reviews, each with its cursor and ratings, so that reviewing a practice game does not lose the review
// of the game that it came from.

#include "coach/analysis/reviewer.hpp"

namespace twenty48 {

class ReviewShelf {
public:
    static constexpr std::size_t mostKept = 4;

    // Puts this game's review first: the one that is kept, or else a new one.
    void add(Replay replay, ReviewSource source);
    // False when no kept review has this id.
    bool bringToFront(std::uint32_t id);

    Reviewer& front() { return kept_.front(); }
    // The one that was looked at last comes first.
    const std::vector<Reviewer>& kept() const { return kept_; }
    std::span<Reviewer> kept() { return kept_; }

private:
    void dropOne();

    std::vector<Reviewer> kept_;
    std::uint32_t lastId_ = 0;
};

} // namespace twenty48

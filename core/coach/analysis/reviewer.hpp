#pragma once

// One game under review: the cursor, and the ratings that are still wanted. They may come in any order.

#include "coach/analysis/chart_window.hpp"
#include "coach/analysis/wanted_rating.hpp"
#include "coach/endgames.hpp"
#include "coach/lessons.hpp"

#include <span>

namespace twenty48 {

// A review goes to the turning point once that is known. Without one, a game of this page goes to its worst move, and
// one from elsewhere stays at its start.
enum class ReviewSource : std::uint8_t { Played, Opened };

enum class ReviewStep : std::uint8_t { BackToFault, Back, Forward, ForwardToFault };

// For the player's statistics.
struct ReviewedGame {
    std::string record;
    double accuracy = 0;
};

class Reviewer {
public:
    // Enough that the engine never waits for the page, and few enough that stopping is instant.
    static constexpr std::size_t mostWanted = 32;
    // A few minutes' work.
    static constexpr std::size_t mostRetried = 6;

    Reviewer(std::uint32_t id, Replay replay, ReviewSource source);

    // Whether the replay is this game, as it stands here or played further.
    bool isStartOf(const Replay& replay) const;
    // Takes over the ratings of a review that isStartOf this one.
    void inherit(const Reviewer& earlier);

    // Beyond the last position is the last.
    void goTo(std::size_t position);
    // The cursor, where there is nowhere to go.
    std::size_t destination(ReviewStep step) const;

    void zoomIn() { window_.zoomIn(cursor_); }
    void zoomOut() { window_.zoomOut(cursor_); }
    void setSortedByCost(bool byCost) { sortedByCost_ = byCost; }

    // Starting again also retries what failed.
    void start();
    void stop() { wanted_.clear(); }
    std::span<WantedRating> wanted() { return wanted_; }
    void takeAnswers();
    // The cursor stays.
    void forgetRatings();

    // Asks for this record back, once, with its accuracy when the review is complete.
    void reportAs(std::string_view record) { unreported_ = record; }
    std::optional<ReviewedGame> takeReport();

    std::uint32_t id() const { return id_; }
    ReviewSource source() const { return source_; }
    const Review& review() const { return review_; }
    std::size_t cursor() const { return cursor_; }
    const ChartWindow& window() const { return window_; }
    bool isSortedByCost() const { return sortedByCost_; }
    // As indexes in the review's moves(): the inaccuracies, or else the worse faults.
    std::vector<std::size_t> listedFaults(bool slight) const;
    // Where a lost game is worth taking up again. It needs a complete review.
    const Board& secondChance() const;
    // These three are empty until the review is complete.
    const std::vector<FoundEndgame>& endgames() const { return endgames_; }
    const std::vector<Lesson>& lessons() const { return lessons_; }
    const std::vector<std::size_t>& movesToRetry() const { return movesToRetry_; }
    bool isStarted() const { return !wanted_.empty(); }
    // The next position's rating failed.
    bool isStuck() const { return isStarted() && wanted_.front().failed; }

private:
    void wantMore();
    void conclude();
    void moveCursor(std::size_t position);

    std::uint32_t id_;
    ReviewSource source_;
    Review review_;
    std::size_t cursor_ = 0;
    bool cursorIsPlayers_ = false;
    ChartWindow window_;
    bool sortedByCost_ = false;
    std::string unreported_;
    std::vector<Lesson> lessons_;
    std::vector<FoundEndgame> endgames_;
    std::vector<std::size_t> movesToRetry_;
    // The positions that follow the rated ones, in order.
    std::vector<WantedRating> wanted_;
};

} // namespace twenty48

#pragma once

// The coach's controller, as Controller is the game's. It owns the tools, says which is open, and carries their wishes
// for ratings to the engine. Give commands to it or to a tool, then carry out takeEffects() and show its state.

#include "coach/analysis/autoplay.hpp"
#include "coach/analysis/review_shelf.hpp"
#include "coach/analysis/solver.hpp"

namespace twenty48 {

// The tool that covers the game. Live ratings and autoplay sit beside the board, whatever the mode.
enum class Mode : std::uint8_t { None, Review, Solve };

struct RatingRequest {
    std::uint32_t id = 0;
    Board board;
};

struct Effects {
    std::vector<RatingRequest> asked;
    // Earlier requests that are answered, or no longer wanted.
    std::vector<std::uint32_t> ended;
    GameOrders orders;
    // For Controller::setAdviceShown.
    bool showsAdvice = false;
    // When to call Autoplay::wake. It replaces any earlier time.
    std::optional<double> wakeAt;
};

class Analysis {
public:
    void followGame(const GameState& game);
    // An engine that is ready is asked again for what it failed to rate.
    void followEngine(bool ready);
    // The engine has another effort, and so another mind. What it said before might disagree with its hints.
    void rateAfresh();
    // No rating means that the engine failed. An id that is not awaited is ignored.
    void receive(std::uint32_t id, const std::optional<Rating>& rating);

    // A board goes to Solve and a replay to a review. Solve says what is wrong with anything else.
    void open(std::string_view bytes, ReviewSource source = ReviewSource::Opened);
    void refuse(Error why);
    void solveGame();
    void reopenReview(std::uint32_t id);
    // Does nothing in another mode.
    void leave(Mode mode);
    // Cancel or Resume.
    void toggleReview();
    void showLiveRating(bool shown);

    Effects takeEffects();

    Mode mode() const { return mode_; }
    // Each of these is null unless that tool is open.
    Reviewer* reviewer() { return mode_ == Mode::Review ? &shelf_.front() : nullptr; }
    Solver* solver() { return solver_ ? &*solver_ : nullptr; }
    const LiveRating* liveRating() const { return live_ ? &*live_ : nullptr; }
    Autoplay& autoplay() { return autoplay_; }
    const std::vector<Reviewer>& keptReviews() const { return shelf_.kept(); }
    // Also while it waits for the engine, but not once a ready engine has failed it.
    bool isReviewRunning();

private:
    Solver& enterSolve();
    void enterReview();
    std::vector<LiveRating*> liveRatings();
    std::vector<WantedRating*> wanted();
    bool showsAdvice();

    Mode mode_ = Mode::None;
    Board boardInPlay_;
    bool engineReady_ = false;
    ReviewShelf shelf_;
    std::optional<Solver> solver_;
    std::optional<LiveRating> live_;
    Autoplay autoplay_;
    std::vector<std::uint32_t> awaited_;
    std::uint32_t lastRequestId_ = 0;
};

} // namespace twenty48

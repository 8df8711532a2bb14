#pragma once

// The coach's controller, as Controller is the game's. It owns the tools, says which is open, and carries their wishes
// for ratings to the engine. Give commands to it or to a tool, then carry out takeEffects() and show its state.
// While the host has paused the game, nothing is rated or timed, and no tool opens or takes a command.

#include "coach/analysis/autoplay.hpp"
#include "coach/analysis/demonstration.hpp"
#include "coach/analysis/guided_play.hpp"
#include "coach/analysis/level_choice.hpp"
#include "coach/analysis/playback.hpp"
#include "coach/analysis/retry.hpp"
#include "coach/analysis/review_shelf.hpp"
#include "coach/analysis/solver.hpp"

namespace twenty48 {

// The tool that covers the game. Guided play, live ratings and autoplay sit beside the board, and Show me lies
// over any of them, whatever the mode.
enum class Mode : std::uint8_t { None, Review, Retry, Playback, Solve };

struct RatingRequest {
    std::uint32_t id = 0;
    Board board;
};

struct Effects {
    std::vector<RatingRequest> asked;
    // Earlier requests that are answered, or no longer wanted.
    std::vector<std::uint32_t> ended;
    // Ratings wait for this level's file.
    std::optional<Level> wantedLevel;
    // For the game. They come before the view is shown, so that it hears of any advice before the player sees it.
    Orders orders;
    // When to call wake. It replaces any earlier time.
    std::optional<double> wakeAt;
};

class Analysis {
public:
    void followGame(const GameState& game);
    // An engine that is ready is asked again for what it failed to rate.
    void followEngine(bool ready);
    // The engine has another effort, and so another mind. What it said before might disagree with its hints.
    void rateAfresh();
    // Whatever was rated at a level that no longer applies is rated again.
    LevelChoice& levels() { return levels_; }
    // The rating is the expert's. No rating means that the engine failed. An id that is not awaited is ignored.
    void receive(std::uint32_t id, const std::optional<Rating>& rating);
    void wake(double now);

    // A board goes to Solve and a replay to a review. Solve says what is wrong with anything else.
    void open(std::string_view bytes, ReviewSource source = ReviewSource::Opened);
    // One that was read elsewhere.
    void openReplay(Replay replay);
    // Like open, but a replay goes to playback, which asks nothing of the engine.
    void openLink(std::string_view link, bool playsAtOnce);
    void refuse(Error why);
    void solveGame();
    // Reviews a lost game, and then takes it up again as practice, from where it was lost.
    void seekSecondChance(std::string_view record);
    void reopenReview(std::uint32_t id);
    // These two go from a review, and leaving them returns to it.
    void retryMistakes();
    void playBack();
    // Goes from playback, to the position that it has reached.
    void reviewPlayback();
    // Does nothing in another mode.
    void leave(Mode mode);
    // Cancel or Resume.
    void toggleReview();
    // Each of these two turns the other off, since the live ratings give every answer away.
    void showLiveRating(bool shown);
    void setGuided(bool guided);
    // Of the move or the rating that is uppermost.
    void showMe(bool playsAtOnce);
    void leaveDemonstration() { demonstration_.reset(); }

    // The way to give a tool a command: `tell<&Analysis::solver, &Solver::undo>()`. A closed tool hears nothing.
    template <auto Tool, auto Command, typename... Inputs> void tell(Inputs... inputs) {
        if (auto* const tool = (this->*Tool)(); tool != nullptr && !pausedByHost_) {
            (tool->*Command)(std::move(inputs)...);
        }
    }

    Effects takeEffects();

    Mode mode() const { return mode_; }
    bool returnsToReview() const { return returnsToReview_; }
    // That of the review or the position that is open, or else of the game.
    Level levelInUse();
    bool seeksSecondChance() const { return seeksSecondChance_; }
    // Each of these but autoplay is null unless that tool is open.
    Reviewer* reviewer() { return mode_ == Mode::Review ? &shelf_.front() : nullptr; }
    Retry* retry() { return mode_ == Mode::Retry ? &*retry_ : nullptr; }
    Playback* playback() { return mode_ == Mode::Playback ? &*playback_ : nullptr; }
    Solver* solver() { return mode_ == Mode::Solve ? &solver_ : nullptr; }
    GuidedPlay* guidedPlay() { return guide_.isOn() ? &guide_ : nullptr; }
    const LiveRating* liveRating() const { return live_ ? &*live_ : nullptr; }
    Demonstration* demonstration() { return demonstration_ ? &*demonstration_ : nullptr; }
    Autoplay* autoplay() { return &autoplay_; }
    // The first is the game of a review, a retry or a playback.
    const std::vector<Reviewer>& keptReviews() const { return shelf_.kept(); }
    // Also while it waits for the engine, but not once a ready engine has failed it.
    bool isReviewRunning();

private:
    // False when the input was no replay.
    bool shelve(std::string_view bytes, ReviewSource source);
    void closeTool();
    void enterPlayback(bool playsAtOnce);
    Solver& enterSolve();
    void enterReview();
    std::vector<LiveRating*> liveRatings();
    std::vector<WantedRating*> wanted();
    void followLevels();
    std::optional<Demonstration::Subject> subjectOnShow();
    bool showsAdvice();
    Orders takeOrders();

    Mode mode_ = Mode::None;
    Board boardInPlay_;
    bool pausedByHost_ = false;
    bool engineReady_ = false;
    bool showedAdvice_ = false;
    ReviewShelf shelf_;
    std::optional<Retry> retry_;
    std::optional<Playback> playback_;
    bool returnsToReview_ = false;
    bool seeksSecondChance_ = false;
    std::optional<Demonstration> demonstration_;
    LevelChoice levels_;
    Solver solver_;
    GuidedPlay guide_;
    std::optional<LiveRating> live_;
    Autoplay autoplay_;
    std::vector<std::uint32_t> awaited_;
    std::uint32_t lastRequestId_ = 0;
};

} // namespace twenty48

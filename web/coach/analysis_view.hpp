#pragma once

// The analysis controller's state and effects as plain values for the shell.

#include "coach/analysis/analysis.hpp"
#include "coach/descriptions.hpp"

namespace twenty48::web {

EMSCRIPTEN_DECLARE_VAL_TYPE(Requests);
EMSCRIPTEN_DECLARE_VAL_TYPE(RequestIds);

struct RatingView {
    RatedBoard rated;
    bool waiting = false;
    bool failed = false;
};

struct SolveView {
    TypedTiles texts;
    int chosen = 0;
    // Empty while there is no board to play from.
    std::string board;
    MessageValue mistake = noMessage();
    MessageValue refusal = noMessage();
    MessageValue remark = noMessage();
    RatingView rating;
};

// Where each step leads from the cursor.
struct Destinations {
    std::size_t backToFault = 0;
    std::size_t back = 0;
    std::size_t forward = 0;
    std::size_t forwardToFault = 0;
};

struct ReviewView {
    std::uint32_t id = 0;
    std::size_t cursor = 0;
    std::size_t positions = 0;
    std::size_t rated = 0;
    std::size_t faults = 0;
    bool running = false;
    bool stuck = false;
    Destinations destinations;
    Position position;
    ReviewSummary summary;
};

struct AutoplayView {
    bool running = false;
    std::string player;
    double interval = 0;
    bool waitsForEngine = false;
    bool canToggle = false;
    bool canStep = false;
};

// A tool that is closed has no view.
struct AnalysisView {
    std::optional<RatingView> live;
    std::optional<SolveView> solve;
    std::optional<ReviewView> review;
    std::optional<AutoplayView> autoplay;
};

struct KeptReview {
    std::uint32_t id = 0;
    bool opened = false;
    bool practice = false;
    std::uint32_t score = 0;
    std::size_t moves = 0;
};

struct EffectsValue {
    Requests asked{emscripten::val::array()};
    RequestIds ended{emscripten::val::array()};
    GameOrders orders;
    bool showsAdvice = false;
    std::optional<double> wakeAt;
};

AnalysisView describeAnalysis(Analysis& analysis);
KeptReview describeKept(const Reviewer& reviewer);
EffectsValue describeEffects(const Effects& effects);

} // namespace twenty48::web

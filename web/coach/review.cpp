#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"
#include "coach/practice/drill.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

// Where each step leads from the cursor.
struct Destinations {
    std::size_t backToFault = 0;
    std::size_t back = 0;
    std::size_t forward = 0;
    std::size_t forwardToFault = 0;
};

// The positions that the chart shows.
struct WindowView {
    std::size_t first = 0;
    std::size_t last = 0;
    bool canZoomIn = false;
    bool canZoomOut = false;
};

struct TurningPoint {
    std::size_t position = 0;
    std::string board;
};

struct ReviewView {
    std::uint32_t id = 0;
    std::size_t cursor = 0;
    std::size_t positions = 0;
    std::size_t rated = 0;
    std::string level;
    bool seeksSecondChance = false;
    bool sortedByCost = false;
    WindowView window;
    std::optional<TurningPoint> turningPoint;
    bool running = false;
    bool stuck = false;
    Destinations destinations;
    Position position;
    ReviewSummary summary;
    MessageValues verdict = valuesOf({});
    MessageValues chartWords = valuesOf({});
    bool canRetry = false;
};

struct LessonView {
    MessageValue title = noMessage();
    MessageValue advice = noMessage();
    std::size_t worstMove = 0;
    // Of the drills on it.
    std::string theme;
};

struct FaultView {
    std::size_t position = 0;
    std::string grade;
    MessageValues text = valuesOf({});
};

EMSCRIPTEN_DECLARE_VAL_TYPE(FaultViews);

struct KeptReview {
    std::uint32_t id = 0;
    bool opened = false;
    bool practice = false;
    std::uint32_t score = 0;
    std::size_t moves = 0;
};

ReviewView viewOf(const Reviewer& reviewer) {
    using enum ReviewStep;
    const Review& review = reviewer.review();
    const ChartWindow& window = reviewer.window();
    const auto turn = review.turningPoint();
    return {.id = reviewer.id(),
            .cursor = reviewer.cursor(),
            .positions = review.positionCount(),
            .rated = review.ratings().size(),
            .level = std::string(nameOf(review.level())),
            .seeksSecondChance = analysis.seeksSecondChance(),
            .sortedByCost = reviewer.isSortedByCost(),
            .window = {window.first(), window.last(), window.canZoomIn(), window.canZoomOut()},
            .turningPoint =
                turn ? std::optional(TurningPoint{*turn, boardCode(reviewer.secondChance())}) : std::nullopt,
            .running = analysis.isReviewRunning(),
            .stuck = reviewer.isStuck(),
            .destinations = {.backToFault = reviewer.destination(BackToFault),
                             .back = reviewer.destination(Back),
                             .forward = reviewer.destination(Forward),
                             .forwardToFault = reviewer.destination(ForwardToFault)},
            .position = describePosition(review, reviewer.cursor()),
            .summary = review.summary(),
            .verdict = valuesOf(verdictOn(review)),
            .chartWords = valuesOf(chartInWords(review)),
            .canRetry = !reviewer.movesToRetry().empty()};
}

std::optional<LessonView> lesson(std::size_t index) {
    const Reviewer* const reviewer = analysis.reviewer();
    if (reviewer == nullptr || index >= reviewer->lessons().size()) {
        return std::nullopt;
    }
    const Lesson& found = reviewer->lessons()[index];
    return LessonView{.title = valueOf(titleOf(found)),
                      .advice = valueOf(adviceOf(found.habit)),
                      .worstMove = found.worstMove,
                      .theme =
                          std::string(practice::themeNames[static_cast<std::size_t>(practice::themeFor(found.habit))])};
}

// It needs an open review.
FaultViews faults(bool slight) {
    const Review& review = analysis.reviewer()->review();
    FaultViews views(emscripten::val::array());
    for (const std::size_t move : analysis.reviewer()->listedFaults(slight)) {
        views.call<void>(
            "push", FaultView{move, std::string(nameOf(review.moves()[move].grade)), valuesOf(faultAt(review, move))});
    }
    return views;
}

std::optional<KeptReview> keptReview(std::size_t index) {
    if (index >= analysis.keptReviews().size()) {
        return std::nullopt;
    }
    const Reviewer& reviewer = analysis.keptReviews()[index];
    const Replay& replay = reviewer.review().replay();
    return KeptReview{.id = reviewer.id(),
                      .opened = reviewer.source() == ReviewSource::Opened,
                      .practice = replay.practice,
                      .score = replay.score(),
                      .moves = replay.steps.size()};
}

template <auto Paint> void paintReview(const Pane& pane) {
    if (const Reviewer* const reviewer = analysis.reviewer()) {
        Paint(surface, pane, *reviewer);
    }
}

} // namespace

EMSCRIPTEN_BINDINGS(reviewValues) {
    emscripten::value_object<ReviewSummary>("Summary")
        .field("accuracy", &ReviewSummary::accuracy)
        .field("inaccuracies", &ReviewSummary::inaccuracies)
        .field("mistakes", &ReviewSummary::mistakes)
        .field("blunders", &ReviewSummary::blunders)
        .field("unluckySpawns", &ReviewSummary::unluckySpawns);
    emscripten::value_object<Destinations>("Destinations")
        .field("backToFault", &Destinations::backToFault)
        .field("back", &Destinations::back)
        .field("forward", &Destinations::forward)
        .field("forwardToFault", &Destinations::forwardToFault);
    emscripten::value_object<WindowView>("WindowView")
        .field("first", &WindowView::first)
        .field("last", &WindowView::last)
        .field("canZoomIn", &WindowView::canZoomIn)
        .field("canZoomOut", &WindowView::canZoomOut);
    emscripten::value_object<TurningPoint>("TurningPoint")
        .field("position", &TurningPoint::position)
        .field("board", &TurningPoint::board);
    emscripten::register_optional<TurningPoint>();
    emscripten::value_object<ReviewView>("ReviewView")
        .field("id", &ReviewView::id)
        .field("cursor", &ReviewView::cursor)
        .field("positions", &ReviewView::positions)
        .field("rated", &ReviewView::rated)
        .field("level", &ReviewView::level)
        .field("seeksSecondChance", &ReviewView::seeksSecondChance)
        .field("sortedByCost", &ReviewView::sortedByCost)
        .field("window", &ReviewView::window)
        .field("turningPoint", &ReviewView::turningPoint)
        .field("running", &ReviewView::running)
        .field("stuck", &ReviewView::stuck)
        .field("destinations", &ReviewView::destinations)
        .field("position", &ReviewView::position)
        .field("summary", &ReviewView::summary)
        .field("verdict", &ReviewView::verdict)
        .field("chartWords", &ReviewView::chartWords)
        .field("canRetry", &ReviewView::canRetry);
    emscripten::value_object<LessonView>("LessonView")
        .field("title", &LessonView::title)
        .field("advice", &LessonView::advice)
        .field("worstMove", &LessonView::worstMove)
        .field("theme", &LessonView::theme);
    emscripten::value_object<FaultView>("FaultView")
        .field("position", &FaultView::position)
        .field("grade", &FaultView::grade)
        .field("text", &FaultView::text);
    emscripten::value_object<KeptReview>("KeptReview")
        .field("id", &KeptReview::id)
        .field("opened", &KeptReview::opened)
        .field("practice", &KeptReview::practice)
        .field("score", &KeptReview::score)
        .field("moves", &KeptReview::moves);
    emscripten::register_type<FaultViews>("FaultView[]");
    emscripten::register_optional<ReviewView>();
    emscripten::register_optional<LessonView>();
    emscripten::register_optional<KeptReview>();
}

EMSCRIPTEN_BINDINGS(review) {
    using emscripten::function;
    function("reviewView", &viewIfOpen<&Analysis::reviewer, viewOf>);
    function("reviewRecord", +[](const std::string& record) { analysis.open(record, ReviewSource::Played); });
    function("reopenReview(id)", &run<&Analysis::reopenReview, std::uint32_t>);
    function("toggleReview", &run<&Analysis::toggleReview>);
    function("goTo(position)", &tell<&Analysis::reviewer, &Reviewer::goTo, std::size_t>);
    function("leaveReview", &leave<Mode::Review>);
    function("lesson(index)", &lesson);
    function("keptReview(index)", &keptReview);
    function("faults(slight)", &faults);
    function("sortFaults(byCost)", &tell<&Analysis::reviewer, &Reviewer::setSortedByCost, bool>);
    function("zoomIn", &tell<&Analysis::reviewer, &Reviewer::zoomIn>);
    function("zoomOut", &tell<&Analysis::reviewer, &Reviewer::zoomOut>);
    function("seekSecondChance(record)", &run<&Analysis::seekSecondChance, std::string>);
    function("paintPosition", &paintReview<paintPosition>);
    function("paintChart", &paintReview<paintChart>);
}

} // namespace twenty48::web

#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"

namespace twenty48::web {
namespace {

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
    MessageValues verdict = valuesOf({});
    MessageValues chartWords = valuesOf({});
    bool canRetry = false;
};

struct LessonView {
    MessageValue title = noMessage();
    MessageValue advice = noMessage();
    std::size_t worstMove = 0;
};

struct FaultView {
    std::size_t position = 0;
    std::string grade;
    MessageValue text = noMessage();
};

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
    return {.id = reviewer.id(),
            .cursor = reviewer.cursor(),
            .positions = review.positionCount(),
            .rated = review.ratings().size(),
            .faults = review.faults().size(),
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
    return LessonView{
        .title = valueOf(titleOf(found)), .advice = valueOf(adviceOf(found.habit)), .worstMove = found.worstMove};
}

// It needs an open review that has this many faults.
FaultView fault(std::size_t index) {
    const Review& review = analysis.reviewer()->review();
    const std::size_t move = review.faults()[index];
    return {move, std::string(nameOf(review.moves()[move].grade)), valueOf(faultAt(review, move))};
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
        Paint(surface, pane, reviewer->review(), reviewer->cursor());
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
    emscripten::value_object<ReviewView>("ReviewView")
        .field("id", &ReviewView::id)
        .field("cursor", &ReviewView::cursor)
        .field("positions", &ReviewView::positions)
        .field("rated", &ReviewView::rated)
        .field("faults", &ReviewView::faults)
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
        .field("worstMove", &LessonView::worstMove);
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
    function("fault(index)", &fault);
    function("paintPosition", &paintReview<paintPosition>);
    function("paintChart", &paintReview<paintChart>);
}

} // namespace twenty48::web

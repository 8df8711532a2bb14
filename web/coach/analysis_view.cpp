#include "coach/analysis_view.hpp"

#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

MessageValue valueIfAny(const std::optional<Message>& message) {
    return message ? valueOf(*message) : noMessage();
}

RatingView viewOf(const LiveRating& live) {
    const auto& shown = live.shown();
    return {.rated = shown ? describeRating(shown->board, shown->rating) : RatedBoard{},
            .waiting = live.isWaiting(),
            .failed = live.hasFailed()};
}

SolveView viewOf(const Solver& solver) {
    return {.texts = solver.texts(),
            .chosen = solver.chosen(),
            .board = solver.board() ? boardCode(*solver.board()) : "",
            .mistake = valueIfAny(solver.mistake()),
            .refusal = valueIfAny(solver.refusal()),
            .remark = valueIfAny(solver.remark()),
            .rating = viewOf(solver.rating())};
}

ReviewView viewOf(const Reviewer& reviewer, bool running) {
    using enum ReviewStep;
    const Review& review = reviewer.review();
    return {.id = reviewer.id(),
            .cursor = reviewer.cursor(),
            .positions = review.positionCount(),
            .rated = review.ratings().size(),
            .faults = review.faults().size(),
            .running = running,
            .stuck = reviewer.isStuck(),
            .destinations = {.backToFault = reviewer.destination(BackToFault),
                             .back = reviewer.destination(Back),
                             .forward = reviewer.destination(Forward),
                             .forwardToFault = reviewer.destination(ForwardToFault)},
            .position = describePosition(review, reviewer.cursor()),
            .summary = review.summary()};
}

AutoplayView viewOf(const Autoplay& autoplay) {
    return {.running = autoplay.isRunning(),
            .player = autoplay.player(),
            .interval = autoplay.interval(),
            .waitsForEngine = autoplay.waitsForEngine(),
            .canToggle = autoplay.canToggle(),
            .canStep = autoplay.canStep()};
}

} // namespace

AnalysisView describeAnalysis(Analysis& analysis) {
    AnalysisView view;
    if (const LiveRating* const live = analysis.liveRating()) {
        view.live = viewOf(*live);
    }
    if (const Solver* const solver = analysis.solver()) {
        view.solve = viewOf(*solver);
    }
    if (const Reviewer* const reviewer = analysis.reviewer()) {
        view.review = viewOf(*reviewer, analysis.isReviewRunning());
    }
    if (analysis.autoplay()->isOpen()) {
        view.autoplay = viewOf(*analysis.autoplay());
    }
    return view;
}

KeptReview describeKept(const Reviewer& reviewer) {
    const Replay& replay = reviewer.review().replay();
    return {.id = reviewer.id(),
            .opened = reviewer.source() == ReviewSource::Opened,
            .practice = replay.practice,
            .score = replay.score(),
            .moves = replay.steps.size()};
}

EffectsValue describeEffects(const Effects& effects) {
    EffectsValue value{.orders = effects.orders, .showsAdvice = effects.showsAdvice, .wakeAt = effects.wakeAt};
    for (const auto& [id, board] : effects.asked) {
        auto request = emscripten::val::object();
        request.set("id", id);
        request.set("board", boardCode(board));
        value.asked.call<void>("push", request);
    }
    for (const std::uint32_t id : effects.ended) {
        value.ended.call<void>("push", id);
    }
    return value;
}

EMSCRIPTEN_BINDINGS(reviewView) {
    emscripten::value_object<ReviewSummary>("Summary")
        .field("accuracy", &ReviewSummary::accuracy)
        .field("inaccuracies", &ReviewSummary::inaccuracies)
        .field("mistakes", &ReviewSummary::mistakes)
        .field("blunders", &ReviewSummary::blunders)
        .field("unluckySpawns", &ReviewSummary::unluckySpawns)
        .field("lostToMoves", &ReviewSummary::lostToMoves)
        .field("lostToLuck", &ReviewSummary::lostToLuck);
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
        .field("summary", &ReviewView::summary);
    emscripten::value_object<KeptReview>("KeptReview")
        .field("id", &KeptReview::id)
        .field("opened", &KeptReview::opened)
        .field("practice", &KeptReview::practice)
        .field("score", &KeptReview::score)
        .field("moves", &KeptReview::moves);
    emscripten::register_optional<KeptReview>();
}

EMSCRIPTEN_BINDINGS(analysisView) {
    bindMessage();
    bindArray<TypedTiles>("TypedTiles");
    emscripten::value_object<RatingView>("RatingView")
        .field("rated", &RatingView::rated)
        .field("waiting", &RatingView::waiting)
        .field("failed", &RatingView::failed);
    emscripten::value_object<SolveView>("SolveView")
        .field("texts", &SolveView::texts)
        .field("chosen", &SolveView::chosen)
        .field("board", &SolveView::board)
        .field("mistake", &SolveView::mistake)
        .field("refusal", &SolveView::refusal)
        .field("remark", &SolveView::remark)
        .field("rating", &SolveView::rating);
    emscripten::value_object<AutoplayView>("AutoplayView")
        .field("running", &AutoplayView::running)
        .field("player", &AutoplayView::player)
        .field("interval", &AutoplayView::interval)
        .field("waitsForEngine", &AutoplayView::waitsForEngine)
        .field("canToggle", &AutoplayView::canToggle)
        .field("canStep", &AutoplayView::canStep);
    emscripten::register_optional<RatingView>();
    emscripten::register_optional<SolveView>();
    emscripten::register_optional<ReviewView>();
    emscripten::register_optional<AutoplayView>();
    emscripten::value_object<AnalysisView>("AnalysisView")
        .field("live", &AnalysisView::live)
        .field("solve", &AnalysisView::solve)
        .field("review", &AnalysisView::review)
        .field("autoplay", &AnalysisView::autoplay);
}

EMSCRIPTEN_BINDINGS(effects) {
    emscripten::register_type<Requests>("{ id: number; board: string }[]");
    emscripten::register_type<RequestIds>("number[]");
    emscripten::register_optional<bool>();
    emscripten::register_optional<double>();
    emscripten::register_optional<std::string>();
    emscripten::value_object<GameOrders>("GameOrders")
        .field("newGame", &GameOrders::newGame)
        .field("setAutoplay", &GameOrders::setAutoplay)
        .field("moveBy", &GameOrders::moveBy);
    emscripten::value_object<EffectsValue>("Effects")
        .field("asked", &EffectsValue::asked)
        .field("ended", &EffectsValue::ended)
        .field("orders", &EffectsValue::orders)
        .field("showsAdvice", &EffectsValue::showsAdvice)
        .field("wakeAt", &EffectsValue::wakeAt);
}

} // namespace twenty48::web

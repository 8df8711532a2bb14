// Solve, and the live ratings beside the board: the two tools that show a LiveRating.
#include "coach/module.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

struct RatingView {
    RatedBoard rated;
    bool waiting = false;
    bool failed = false;
};

struct Tries {
    bool up = false;
    bool right = false;
    bool down = false;
    bool left = false;
};

struct PlayoutsView {
    bool running = false;
    int played = 0;
    int made = 0;
    int total = Playouts::total;
    std::uint32_t goal = 0;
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
    Tries canTry;
    std::string tried;
    bool canUndo = false;
    bool canPlay = false;
    PlayoutsView playouts;
};

RatingView ratingViewOf(const LiveRating& live) {
    const auto& shown = live.shown();
    return {.rated = shown ? describeRating(shown->board, shown->rating) : RatedBoard{},
            .waiting = live.isWaiting(),
            .failed = live.hasFailed()};
}

PlayoutsView playoutsViewOf(const Playouts& playouts) {
    return {.running = playouts.isRunning(),
            .played = playouts.played(),
            .made = playouts.made(),
            .goal = tileValue(playouts.goal())};
}

SolveView viewOf(const Solver& solver) {
    using enum Direction;
    return {.texts = solver.texts(),
            .chosen = solver.chosen(),
            .board = solver.board() ? boardCode(*solver.board()) : "",
            .mistake = valueIfAny(solver.mistake()),
            .refusal = valueIfAny(solver.refusal()),
            .remark = valueIfAny(solver.remark()),
            .rating = ratingViewOf(solver.rating()),
            .canTry = {solver.canTry(Up), solver.canTry(Right), solver.canTry(Down), solver.canTry(Left)},
            .tried = nameIfAny(solver.tried()),
            .canUndo = solver.canUndo(),
            .canPlay = solver.board() && canMove(*solver.board()),
            .playouts = playoutsViewOf(solver.playouts())};
}

} // namespace

EMSCRIPTEN_BINDINGS(liveRating) {
    emscripten::value_object<RatingView>("RatingView")
        .field("rated", &RatingView::rated)
        .field("waiting", &RatingView::waiting)
        .field("failed", &RatingView::failed);
    emscripten::register_optional<RatingView>();
    emscripten::function("liveView", &viewIfOpen<&Analysis::liveRating, ratingViewOf>);
    emscripten::function("showLiveRating", &run<&Analysis::showLiveRating, bool>);
}

EMSCRIPTEN_BINDINGS(solve) {
    bindArray<TypedTiles>("TypedTiles");
    emscripten::value_object<Tries>("Tries")
        .field("up", &Tries::up)
        .field("right", &Tries::right)
        .field("down", &Tries::down)
        .field("left", &Tries::left);
    emscripten::value_object<PlayoutsView>("PlayoutsView")
        .field("running", &PlayoutsView::running)
        .field("played", &PlayoutsView::played)
        .field("made", &PlayoutsView::made)
        .field("total", &PlayoutsView::total)
        .field("goal", &PlayoutsView::goal);
    emscripten::value_object<SolveView>("SolveView")
        .field("texts", &SolveView::texts)
        .field("chosen", &SolveView::chosen)
        .field("board", &SolveView::board)
        .field("mistake", &SolveView::mistake)
        .field("refusal", &SolveView::refusal)
        .field("remark", &SolveView::remark)
        .field("rating", &SolveView::rating)
        .field("canTry", &SolveView::canTry)
        .field("tried", &SolveView::tried)
        .field("canUndo", &SolveView::canUndo)
        .field("canPlay", &SolveView::canPlay)
        .field("playouts", &SolveView::playouts);
    emscripten::register_optional<SolveView>();
    using emscripten::function;
    constexpr auto tool = &Analysis::solver;
    function("solveView", &viewIfOpen<tool, viewOf>);
    function("solveGame", &run<&Analysis::solveGame>);
    function("chooseCell", &tell<tool, &Solver::choose, int>);
    function("typeInCell", &tell<tool, &Solver::type, int, std::string>);
    function("enterTile", &tell<tool, &Solver::enter, std::string>);
    function("clearBoard", &tell<tool, &Solver::clear>);
    function("tryInSolve(direction)", &tellDirection<tool, &Solver::tryMove>);
    function("undoInSolve", &tell<tool, &Solver::undo>);
    function("togglePlayouts", &tell<tool, &Solver::togglePlayouts>);
    function("addPlayout(game, madeGoal)", &tell<tool, &Solver::addPlayout, int, bool>);
    function("leaveSolve", &leave<Mode::Solve>);
}

} // namespace twenty48::web

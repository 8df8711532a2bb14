// The coach module's functions. A command returns nothing: takeEffects and view say what came of it.
#include "coach/analysis_view.hpp"
#include "coach/widgets.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

Analysis analysis;
paint::Surface surface;

void followGame(const std::string& code, const std::string& state, bool pausedByHost, bool autoplaying,
                bool searching) {
    const auto board = parseBoardCode(code);
    analysis.followGame({.board = board ? *board : Board{},
                         .phase = static_cast<Phase>(std::ranges::find(phaseNames, state) - phaseNames.begin()),
                         .pausedByHost = pausedByHost,
                         .autoplaying = autoplaying,
                         .searching = searching});
}

void receiveRating(std::uint32_t id, const std::string& text) {
    const auto rating = decodeRating(text);
    analysis.receive(id, rating ? std::optional(*rating) : std::nullopt);
}

// A tool that is closed ignores its commands.
template <auto Tool, auto Command, typename... Inputs> void tell(Inputs... inputs) {
    if (auto* const tool = (analysis.*Tool)()) {
        (tool->*Command)(std::move(inputs)...);
    }
}

template <auto Paint> void paintReview(const Pane& pane) {
    if (const Reviewer* const reviewer = analysis.reviewer()) {
        Paint(surface, pane, reviewer->review(), reviewer->cursor());
    }
}

std::optional<KeptReview> keptReview(std::size_t index) {
    const auto& kept = analysis.keptReviews();
    return index < kept.size() ? std::optional(describeKept(kept[index])) : std::nullopt;
}

} // namespace

EMSCRIPTEN_BINDINGS(commands) {
    using emscripten::function;
    function("followGame(board, state, pausedByHost, autoplaying, searching)", &followGame);
    function("followEngine(ready)", +[](bool ready) { analysis.followEngine(ready); });
    function("rateAfresh", +[] { analysis.rateAfresh(); });
    function("receiveRating(id, text)", &receiveRating);
    function("showLiveRating", +[](bool shown) { analysis.showLiveRating(shown); });
    function("open(bytes)", +[](const std::string& bytes) { analysis.open(bytes); });
    function("refuseFile", +[] { analysis.refuse({"coach.fileFailed"}); });

    function("reviewRecord", +[](const std::string& record) { analysis.open(record, ReviewSource::Played); });
    function("reopenReview(id)", +[](std::uint32_t id) { analysis.reopenReview(id); });
    function("toggleReview", +[] { analysis.toggleReview(); });
    function("goTo(position)", &tell<&Analysis::reviewer, &Reviewer::goTo, std::size_t>);
    function("leaveReview", +[] { analysis.leave(Mode::Review); });

    function("solveGame", +[] { analysis.solveGame(); });
    function("chooseCell", &tell<&Analysis::solver, &Solver::choose, int>);
    function("typeInCell", &tell<&Analysis::solver, &Solver::type, int, std::string>);
    function("enterTile", &tell<&Analysis::solver, &Solver::enter, std::string>);
    function("clearBoard", &tell<&Analysis::solver, &Solver::clear>);
    function("leaveSolve", +[] { analysis.leave(Mode::Solve); });

    function("openAutoplay", +[] { analysis.autoplay()->open(); });
    function("closeAutoplay", +[] { analysis.autoplay()->close(); });
    function("toggleAutoplay", +[] { analysis.autoplay()->toggle(); });
    function("chooseAutoplayer", +[](const std::string& player) { analysis.autoplay()->choosePlayer(player); });
    function("setAutoplayInterval", +[](double milliseconds) { analysis.autoplay()->setInterval(milliseconds); });
    function("stepAutoplay(now)", +[](double now) { analysis.autoplay()->step(now); });
    function("wake(now)", +[](double now) { analysis.autoplay()->wake(now); });
}

EMSCRIPTEN_BINDINGS(queries) {
    using emscripten::function;
    function("takeEffects", +[] { return describeEffects(analysis.takeEffects()); });
    function("view", +[] { return describeAnalysis(analysis); });
    function("keptReview(index)", &keptReview);
    // These two need an open review, and a position or a fault that is in it.
    function(
        "positionAt", +[](std::size_t position) { return describePosition(analysis.reviewer()->review(), position); });
    function("positionOfFault", +[](std::size_t fault) { return analysis.reviewer()->review().faults()[fault]; });
}

EMSCRIPTEN_BINDINGS(painting) {
    emscripten::value_object<Pane>("Pane")
        .field("width", &Pane::width)
        .field("height", &Pane::height)
        .field("textHeight", &Pane::textHeight)
        .field("dark", &Pane::dark)
        .field("classic", &Pane::classic);
    emscripten::value_object<Bar>("Bar")
        .field("arrow", &Bar::arrow)
        .field("share", &Bar::share)
        .field("grade", &Bar::grade);
    bindArray<Bars>("Bars");
    using emscripten::function;
    function(
        "openCanvas",
        +[](const std::string& selector, const std::string& font) { return surface.open(selector, font); });
    function("releaseCanvas", +[] { surface.release(); });
    function("paintPosition", &paintReview<paintPosition>);
    function("paintBars", +[](const Pane& pane, const Bars& bars) { paintBars(surface, pane, bars); });
    function("paintChart", &paintReview<paintChart>);
}

} // namespace twenty48::web

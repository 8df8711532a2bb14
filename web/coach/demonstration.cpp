#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"
#include "coach/shown_board.hpp"

namespace twenty48::web {
namespace {

struct DemonstrationView {
    std::string move;
    RatedBoard rated;
    bool ready = false;
    bool failed = false;
    bool running = false;
    bool canStepBack = false;
    bool canStepForward = false;
    // That of the line on show.
    std::string grade;
    MessageValues heading = valuesOf({});
    MessageValues story = valuesOf({});
    ShownBoard shown;
};

ShownBoard boardOf(const Demonstration& demonstration) {
    const auto [line, position, move, isBetter] = demonstration.frame();
    const Reason reason = demonstration.reasonFor(move);
    if (position == 0) {
        return lit(marked(standing(line->start), move, gradeOf(demonstration.rating(), move)), reason.cellsBefore);
    }
    const Step& step = line->steps[position - 1];
    return lit(sliding(line->boardAt(position - 1), step.direction, step.board), position == 1 ? reason.cellsAfter : 0);
}

DemonstrationView viewOf(const Demonstration& demonstration) {
    const Playback& playback = demonstration.playback();
    return {.move = std::string(nameOf(demonstration.move())),
            .rated = describeRating(demonstration.board(), demonstration.rating()),
            .ready = demonstration.isReady(),
            .failed = demonstration.hasFailed(),
            .running = playback.isRunning(),
            .canStepBack = playback.position() > 0,
            .canStepForward = playback.position() < playback.moves(),
            .grade = std::string(nameOf(gradeOf(demonstration.rating(), demonstration.frame().move))),
            .heading = valuesOf(headingOf(demonstration)),
            .story = valuesOf(storyOf(demonstration)),
            .shown = boardOf(demonstration)};
}

} // namespace

EMSCRIPTEN_BINDINGS(demonstration) {
    emscripten::value_object<DemonstrationView>("DemonstrationView")
        .field("move", &DemonstrationView::move)
        .field("rated", &DemonstrationView::rated)
        .field("ready", &DemonstrationView::ready)
        .field("failed", &DemonstrationView::failed)
        .field("running", &DemonstrationView::running)
        .field("canStepBack", &DemonstrationView::canStepBack)
        .field("canStepForward", &DemonstrationView::canStepForward)
        .field("grade", &DemonstrationView::grade)
        .field("heading", &DemonstrationView::heading)
        .field("story", &DemonstrationView::story)
        .field("shown", &DemonstrationView::shown);
    emscripten::register_optional<DemonstrationView>();
    using emscripten::function;
    constexpr auto tool = &Analysis::demonstration;
    function("demonstrationView", &viewIfOpen<tool, viewOf>);
    function("showMe(playsAtOnce)", &run<&Analysis::showMe, bool>);
    function("demonstrate(direction)", &tellDirection<tool, &Demonstration::choose>);
    function("toggleDemonstration", &tell<tool, &Demonstration::toggle>);
    function("demonstrateBack", &tell<tool, &Demonstration::stepBack>);
    function("demonstrateForward", &tell<tool, &Demonstration::stepForward>);
    function("leaveDemonstration", &run<&Analysis::leaveDemonstration>);
}

} // namespace twenty48::web

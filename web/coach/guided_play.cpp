#include "coach/module.hpp"
#include "coach/shown_board.hpp"
#include "record/outcome.hpp"

namespace twenty48::web {
namespace {

struct GuidedView {
    // The slide that is warned of, without a new tile, and what it breaks.
    std::optional<ShownBoard> warning;
    MessageValue fault = noMessage();
    bool tookBack = false;
    bool checking = false;
    bool blind = false;
    bool failed = false;
};

GuidedView viewOf(const GuidedPlay& guide) {
    GuidedView view{.warning = {},
                    .tookBack = guide.hasTakenBack(),
                    .checking = guide.isChecking(),
                    .blind = guide.isBlind(),
                    .failed = guide.hasFailed()};
    if (const auto& warning = guide.warning()) {
        const auto& [board, rating, move, fault] = *warning;
        view.warning =
            lit(marked(sliding(board, move, slide(board, move).board), move, Grade::Mistake), fault.cellsAfter);
        view.fault = valueOf({"guided.warning", {{"direction", messageOf(move)}, {"reason", messageOf(fault)}}});
    }
    return view;
}

} // namespace

EMSCRIPTEN_BINDINGS(guidedPlay) {
    emscripten::value_object<GuidedView>("GuidedView")
        .field("warning", &GuidedView::warning)
        .field("fault", &GuidedView::fault)
        .field("tookBack", &GuidedView::tookBack)
        .field("checking", &GuidedView::checking)
        .field("blind", &GuidedView::blind)
        .field("failed", &GuidedView::failed);
    emscripten::register_optional<GuidedView>();
    using emscripten::function;
    function("guidedView", &viewIfOpen<&Analysis::guidedPlay, viewOf>);
    function("setGuided", &run<&Analysis::setGuided, bool>);
    function("takeBack", &tell<&Analysis::guidedPlay, &GuidedPlay::takeBack>);
    function("playOn", &tell<&Analysis::guidedPlay, &GuidedPlay::playOn>);
}

} // namespace twenty48::web

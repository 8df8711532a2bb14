#include "coach/module.hpp"

namespace twenty48::web {
namespace {

struct AutoplayView {
    bool running = false;
    std::string player;
    double interval = 0;
    bool waitsForEngine = false;
    bool canToggle = false;
    bool canStep = false;
};

std::optional<AutoplayView> autoplayView() {
    const Autoplay& autoplay = *analysis.autoplay();
    if (!autoplay.isOpen()) {
        return std::nullopt;
    }
    return AutoplayView{.running = autoplay.isRunning(),
                        .player = autoplay.player(),
                        .interval = autoplay.interval(),
                        .waitsForEngine = autoplay.waitsForEngine(),
                        .canToggle = autoplay.canToggle(),
                        .canStep = autoplay.canStep()};
}

} // namespace

EMSCRIPTEN_BINDINGS(autoplay) {
    emscripten::value_object<AutoplayView>("AutoplayView")
        .field("running", &AutoplayView::running)
        .field("player", &AutoplayView::player)
        .field("interval", &AutoplayView::interval)
        .field("waitsForEngine", &AutoplayView::waitsForEngine)
        .field("canToggle", &AutoplayView::canToggle)
        .field("canStep", &AutoplayView::canStep);
    emscripten::register_optional<AutoplayView>();
    using emscripten::function;
    constexpr auto tool = &Analysis::autoplay;
    function("autoplayView", &autoplayView);
    function("openAutoplay", &tell<tool, &Autoplay::open>);
    function("closeAutoplay", &tell<tool, &Autoplay::close>);
    function("toggleAutoplay", &tell<tool, &Autoplay::toggle>);
    function("chooseAutoplayer", &tell<tool, &Autoplay::choosePlayer, std::string>);
    function("setAutoplayInterval", &tell<tool, &Autoplay::setInterval, double>);
    function("stepAutoplay(now)", &tell<tool, &Autoplay::step, double>);
}

} // namespace twenty48::web

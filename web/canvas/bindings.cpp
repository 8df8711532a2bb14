// The canvas module's functions. It arrives after the game module, hears what the game did, and paints the board.
#include "paint/board_painter.hpp"
#include "rules/notation.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_asm.h>
#include <emscripten/html5.h>

namespace twenty48::web {
namespace {

view::Scene scene;
paint::Surface surface;

// A view::Cue in plain values, named as in the game module's View and News.
struct Cue {
    std::string board;
    std::string hint;
    bool autoplaying = false;
    std::string moved;
    std::string blocked;
    std::uint8_t spawnCell = 0;
    bool newGame = false;
    bool undone = false;
    bool hinted = false;
    bool won = false;
    bool newLargest = false;
    bool newBest = false;
};

// A worker has no document to look a canvas up in, so it joins Emscripten's own list of named targets.
bool openCanvas(const emscripten::val& canvas, const std::string& font) {
    EM_ASM({ specialHTMLTargets["!board"] = Emval.toValue($0); }, canvas.as_handle());
    return surface.open("!board", font);
}

// The shell cannot ask the canvas: in a worker, Firefox refuses to give out the context a second time.
bool hasContext() {
    return !emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

// Whether the picture has changed.
bool follow(const Cue& cue) {
    const auto board = parseBoardCode(cue.board);
    return board && scene.follow({.board = *board,
                                  .hint = parseDirection(cue.hint),
                                  .autoplaying = cue.autoplaying,
                                  .moved = parseDirection(cue.moved),
                                  .blocked = parseDirection(cue.blocked),
                                  .spawnCell = cue.spawnCell,
                                  .newGame = cue.newGame,
                                  .undone = cue.undone,
                                  .hinted = cue.hinted,
                                  .won = cue.won,
                                  .newLargest = cue.newLargest,
                                  .newBest = cue.newBest});
}

// Whether another frame is needed.
bool paintFrame(double now, int side, bool dark, bool classic, bool reducedMotion) {
    const view::Picture picture = scene.pictureAt(now, reducedMotion);
    paint::paintBoard(surface, side, picture, view::palette(dark, classic));
    return picture.needsAnotherFrame;
}

} // namespace

EMSCRIPTEN_BINDINGS(canvas) {
    emscripten::value_object<Cue>("Cue")
        .field("board", &Cue::board)
        .field("hint", &Cue::hint)
        .field("autoplaying", &Cue::autoplaying)
        .field("moved", &Cue::moved)
        .field("blocked", &Cue::blocked)
        .field("spawnCell", &Cue::spawnCell)
        .field("newGame", &Cue::newGame)
        .field("undone", &Cue::undone)
        .field("hinted", &Cue::hinted)
        .field("won", &Cue::won)
        .field("newLargest", &Cue::newLargest)
        .field("newBest", &Cue::newBest);
    using emscripten::function;
    function("follow", &follow);
    function("openCanvas", &openCanvas);
    function("hasContext", &hasContext);
    function("releaseCanvas", +[] { surface.release(); });
    function("paintFrame", &paintFrame);
}

} // namespace twenty48::web

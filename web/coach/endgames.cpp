// What the coach knows of endgames without solving them.
#include "coach/module.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(EndgameViews);
EMSCRIPTEN_DECLARE_VAL_TYPE(StageViews);

struct EndgameView {
    std::size_t position = 0;
    std::string formation;
    std::uint32_t target = 0;
    std::string end;
    double shareKept = 1;
    std::string board;
    // Each move and the board after it, with spaces between.
    std::string line;
};

struct StageView {
    std::uint32_t tile = 0;
    double accuracy = 0;
};

// These two need an open review.
EndgameViews endgames() {
    const Replay& replay = analysis.reviewer()->review().replay();
    EndgameViews views(val::array());
    for (const FoundEndgame& found : analysis.reviewer()->endgames()) {
        std::string line;
        for (std::size_t move = found.first; move < found.last; ++move) {
            line.append(nameOf(replay.steps[move].direction))
                .append(" ")
                .append(boardCode(replay.steps[move].board))
                .append(" ");
        }
        const endgame::Endgame& kind = found.placement.endgame;
        views.call<void>("push", EndgameView{found.first, std::string(kind.formation->name), tileValue(kind.target),
                                             std::string(nameOf(found.end)), found.shareKept,
                                             boardCode(replay.boardAt(found.first)), line});
    }
    return views;
}

StageViews stages() {
    StageViews views(val::array());
    for (const ReviewedStage& stage : analysis.reviewer()->review().stages()) {
        views.call<void>("push", StageView{tileValue(stage.tile), stage.accuracy()});
    }
    return views;
}

// Empty if it is in none.
std::string formationOf(const std::string& code) {
    const auto board = parseBoardCode(code);
    const auto placement = board ? endgame::findPlacement(*board) : std::nullopt;
    return std::string(placement ? placement->endgame.formation->name : "");
}

} // namespace

EMSCRIPTEN_BINDINGS(endgames) {
    emscripten::value_object<EndgameView>("EndgameView")
        .field("position", &EndgameView::position)
        .field("formation", &EndgameView::formation)
        .field("target", &EndgameView::target)
        .field("end", &EndgameView::end)
        .field("shareKept", &EndgameView::shareKept)
        .field("board", &EndgameView::board)
        .field("line", &EndgameView::line);
    emscripten::value_object<StageView>("StageView")
        .field("tile", &StageView::tile)
        .field("accuracy", &StageView::accuracy);
    emscripten::register_type<EndgameViews>("EndgameView[]");
    emscripten::register_type<StageViews>("StageView[]");
    emscripten::function("endgames", &endgames);
    emscripten::function("stages", &stages);
    emscripten::function("formationOf(board)", &formationOf);
}

} // namespace twenty48::web

#include "coach/shown_board.hpp"

#include "coach/module.hpp"
#include "paint/board_painter.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

view::Motion motionOf(const ShownBoard& shown, const Board& board) {
    const auto from = parseBoardCode(shown.from);
    const auto move = parseDirection(shown.move);
    if (!from || !move) {
        return view::Motion::still(board);
    }
    // Where no tile is new, an empty cell stands for it.
    Turn turn{.before = *from, .slide = slide(*from, *move), .spawn = {}};
    for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
        if (turn.slide.board.cells[cell] == 0 && turn.spawn.exponent == 0) {
            turn.spawn = {.cell = cell, .exponent = board.cells[cell]};
        }
    }
    return view::Motion::playing(turn);
}

// Whether another frame is needed.
bool paintShownBoard(const Pane& pane, const ShownBoard& shown, float elapsed) {
    const auto board = parseBoardCode(shown.board);
    if (!board) {
        return false;
    }
    const view::Palette& palette = view::palette(pane.dark, pane.classic);
    const view::Motion motion = motionOf(shown, *board);
    view::Picture picture;
    picture.sprites = motion.spritesAt(elapsed);
    std::erase_if(picture.sprites, [](const view::Sprite& sprite) { return sprite.exponent == 0; });
    std::vector<paint::Marker> markers;
    if (const auto arrow = parseDirection(shown.arrow)) {
        markers.push_back({*arrow, colourOf(shown.grade, palette)});
    }
    paint::paintBoard(surface, static_cast<int>(pane.width), picture, palette, markers);
    return elapsed < motion.duration();
}

} // namespace

ShownBoard standing(const Board& board) {
    ShownBoard shown;
    shown.board = boardCode(board);
    shown.tiles = tileValuesOf(board);
    return shown;
}

ShownBoard sliding(const Board& from, Direction move, const Board& to) {
    ShownBoard shown = standing(to);
    shown.from = boardCode(from);
    shown.move = nameOf(move);
    return shown;
}

ShownBoard marked(ShownBoard shown, Direction arrow, Grade grade) {
    shown.arrow = nameOf(arrow);
    shown.grade = nameOf(grade);
    return shown;
}

ShownBoard lit(ShownBoard shown, std::uint16_t cells) {
    shown.lights = cells;
    return shown;
}

EMSCRIPTEN_BINDINGS(shownBoard) {
    emscripten::value_object<ShownBoard>("ShownBoard")
        .field("board", &ShownBoard::board)
        .field("tiles", &ShownBoard::tiles)
        .field("from", &ShownBoard::from)
        .field("move", &ShownBoard::move)
        .field("arrow", &ShownBoard::arrow)
        .field("grade", &ShownBoard::grade)
        .field("lights", &ShownBoard::lights);
    emscripten::register_optional<ShownBoard>();
    emscripten::function("paintShownBoard(pane, shown, elapsed)", &paintShownBoard);
}

} // namespace twenty48::web

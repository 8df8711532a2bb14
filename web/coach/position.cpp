#include "coach/widgets.hpp"
#include "paint/board_painter.hpp"

namespace twenty48::web {

void paintPosition(paint::Surface& surface, const Pane& pane, const Reviewer& reviewer) {
    const Review& review = reviewer.review();
    const std::size_t position = reviewer.cursor();
    const view::Palette& palette = view::palette(pane.dark, pane.classic);
    const Replay& replay = review.replay();
    std::vector<paint::Marker> markers;
    if (position < review.moves().size()) {
        const ReviewedMove& move = review.moves()[position];
        markers.push_back({move.played, move.isFault() ? colourOf(nameOf(move.grade), palette) : palette.ink});
        if (move.isFault()) {
            markers.push_back({move.best, palette.good});
        }
    } else if (position < replay.steps.size()) {
        markers.push_back({replay.steps[position].direction, palette.ink});
    }
    view::Picture picture;
    picture.sprites = view::Motion::still(replay.boardAt(position)).spritesAt(0);
    paint::paintBoard(surface, static_cast<int>(pane.width), picture, palette, markers);
}

} // namespace twenty48::web

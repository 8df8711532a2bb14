#include "coach/descriptions.hpp"

#include "coach/analysis/stories.hpp"
#include "coach/reason.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48::web {

RatedBoard describeRating(const Board& board, const Rating& rating) {
    const auto reasons = reasonsFor(board, rating);
    RatedBoard rated{
        .caption = valueOf(captionOf(rating)), .matters = rating.best() && !nothingHangs(rating), .moves = {}};
    for (const Direction direction : allDirections) {
        RatedMove& move = rated.moves[indexOf(direction)];
        move.direction = nameOf(direction);
        move.reason = valueOf(messageOf(reasons[indexOf(direction)]));
        move.lights = reasons[indexOf(direction)].cellsBefore;
        if (const auto& moveRating = rating.of(direction)) {
            move.chance = moveRating->chance;
            move.exact = moveRating->isExact;
            move.figure = describeChance(moveRating->chance);
            move.grade = nameOf(gradeOf(rating, direction));
        }
    }
    return rated;
}

Position describePosition(const Review& review, std::size_t position) {
    const Board& board = review.replay().boardAt(position);
    Position described;
    described.board = boardCode(board);
    described.tiles = tileValuesOf(board);
    described.over = !canMove(board);
    described.story = valuesOf(storyOf(review, position));
    if (position < review.ratings().size()) {
        described.rated = describeRating(board, review.ratings()[position]);
    }
    if (position < review.moves().size()) {
        const ReviewedMove& move = review.moves()[position];
        described.grade = nameOf(move.grade);
        described.lights = move.isFault() ? described.rated.moves[indexOf(move.played)].lights : 0;
    }
    return described;
}

EMSCRIPTEN_BINDINGS(descriptions) {
    bindArray<TileValues>("TileValues");
    emscripten::value_object<RatedMove>("RatedMove")
        .field("direction", &RatedMove::direction)
        .field("chance", &RatedMove::chance)
        .field("exact", &RatedMove::exact)
        .field("figure", &RatedMove::figure)
        .field("grade", &RatedMove::grade)
        .field("reason", &RatedMove::reason)
        .field("lights", &RatedMove::lights);
    bindArray<std::array<RatedMove, 4>>("RatedMoves");
    emscripten::value_object<RatedBoard>("RatedBoard")
        .field("caption", &RatedBoard::caption)
        .field("matters", &RatedBoard::matters)
        .field("moves", &RatedBoard::moves);
    emscripten::value_object<Position>("Position")
        .field("board", &Position::board)
        .field("tiles", &Position::tiles)
        .field("over", &Position::over)
        .field("rated", &Position::rated)
        .field("grade", &Position::grade)
        .field("lights", &Position::lights)
        .field("story", &Position::story);
}

} // namespace twenty48::web

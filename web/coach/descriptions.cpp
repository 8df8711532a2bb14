#include "coach/descriptions.hpp"

#include "coach/reason.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48::web {

RatedBoard describeRating(const Board& board, const Rating& rating) {
    const auto reasons = reasonsFor(board, rating);
    RatedBoard rated{.milestone = tileValue(rating.milestone), .moves = {}};
    for (const Direction direction : allDirections) {
        RatedMove& move = rated.moves[indexOf(direction)];
        move.direction = nameOf(direction);
        move.reason = valueOf(messageOf(reasons[indexOf(direction)]));
        if (const auto& moveRating = rating.of(direction)) {
            move.chance = moveRating->chance;
            move.figure = describeChance(moveRating->chance);
            move.grade = nameOf(gradeOf(rating, direction));
        }
    }
    return rated;
}

Position describePosition(const Review& review, std::size_t position) {
    const Replay& replay = review.replay();
    const Board& board = replay.boardAt(position);
    Position described;
    described.board = boardCode(board);
    described.tiles = tileValuesOf(board);
    described.score = replay.scoreAt(position);
    described.over = !canMove(board);
    if (position < replay.steps.size()) {
        described.played = nameOf(replay.steps[position].direction);
    }
    if (position < review.ratings().size()) {
        described.rated = describeRating(board, review.ratings()[position]);
    }
    if (position < review.moves().size()) {
        constexpr std::array luckNames{"", "lucky", "unlucky"};
        const ReviewedMove& move = review.moves()[position];
        described.best = nameOf(move.best);
        described.grade = nameOf(move.grade);
        described.fault = move.isFault();
        described.luck = luckNames[static_cast<std::size_t>(move.spawn)];
        described.before = describeChance(move.before);
        described.afterMove = describeChance(move.afterMove);
        described.afterSpawn = describeChance(move.afterSpawn);
    }
    return described;
}

EMSCRIPTEN_BINDINGS(descriptions) {
    bindArray<TileValues>("TileValues");
    emscripten::value_object<RatedMove>("RatedMove")
        .field("direction", &RatedMove::direction)
        .field("chance", &RatedMove::chance)
        .field("figure", &RatedMove::figure)
        .field("grade", &RatedMove::grade)
        .field("reason", &RatedMove::reason);
    bindArray<std::array<RatedMove, 4>>("RatedMoves");
    emscripten::value_object<RatedBoard>("RatedBoard")
        .field("milestone", &RatedBoard::milestone)
        .field("moves", &RatedBoard::moves);
    emscripten::value_object<Position>("Position")
        .field("board", &Position::board)
        .field("tiles", &Position::tiles)
        .field("score", &Position::score)
        .field("over", &Position::over)
        .field("rated", &Position::rated)
        .field("played", &Position::played)
        .field("best", &Position::best)
        .field("grade", &Position::grade)
        .field("fault", &Position::fault)
        .field("luck", &Position::luck)
        .field("before", &Position::before)
        .field("afterMove", &Position::afterMove)
        .field("afterSpawn", &Position::afterSpawn);
}

} // namespace twenty48::web

#include "report/results.hpp"

#include "coach/reason.hpp"
#include "report/json.hpp"
#include "report/words.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

Json byDirection(const auto& values) {
    Json moves;
    for (const Direction direction : allDirections) {
        moves[nameOf(direction)] = orNull(values[indexOf(direction)]);
    }
    return moves;
}

} // namespace

std::string whyText(const Board& board, Direction direction) {
    std::string text;
    for (const Reason& reason : reasonsToPlay(board, direction)) {
        text.append(text.empty() ? "" : " ").append(word(messageOf(reason))).append(".");
    }
    return text;
}

std::string adviceJson(const Board& board, const engine::Advice& advice, Form readAs) {
    return jsonText({
        {"board", boardCode(board)},
        {"readAs", nameOf(readAs)},
        {"best", advice.best ? Json(nameOf(*advice.best)) : Json()},
        {"why", advice.best ? Json(whyText(board, *advice.best)) : Json()},
        {"moves", byDirection(advice.values)},
        {"depth", advice.depth},
        {"nodes", advice.nodes},
    });
}

std::string ratingJson(const Board& board, const Rating& rating, Form readAs) {
    const auto reasons = reasonsFor(board, rating);
    Json moves;
    for (const Direction direction : allDirections) {
        const auto& move = rating.of(direction);
        moves[nameOf(direction)] = move ? Json{{"chance", move->chance},
                                               {"exact", move->isExact},
                                               {"grade", nameOf(gradeOf(rating, direction))},
                                               {"reason", word(messageOf(reasons[indexOf(direction)]))}}
                                        : Json();
    }
    return jsonText({
        {"board", boardCode(board)},
        {"readAs", nameOf(readAs)},
        {"best", rating.best() ? Json(nameOf(*rating.best())) : Json()},
        {"level", nameOf(rating.level)},
        {"goal", tileValue(rating.milestone)},
        {"moves", moves},
    });
}

std::string answerJson(const Board& board, const endgame::Answer& answer, Form readAs) {
    const auto best = answer.chances.best();
    return jsonText({
        {"board", boardCode(board)},
        {"readAs", nameOf(readAs)},
        {"target", tileValue(answer.target)},
        {"best", best ? Json(nameOf(*best)) : Json()},
        {"positions", answer.positions},
        {"moves", byDirection(answer.chances.of)},
    });
}

std::string verdictJson(const Result<Verified>& verdict) {
    if (!verdict) {
        return jsonText({{"valid", false}, {"error", word(verdict.error())}});
    }
    const Outcome& outcome = verdict->outcome;
    return jsonText({
        {"valid", true},
        {"score", outcome.score},
        {"moves", outcome.moves},
        {"board", boardCode(outcome.board)},
        {"maxTile", tileValue(outcome.board.largest())},
        {"over", !canMove(outcome.board)},
        {"seed", orNull(verdict->seed)},
        {"practice", verdict->practice},
        {"undos", outcome.undos},
        {"hinted", verdict->hinted},
        {"autoplayed", verdict->autoplayed},
        {"assisted", verdict->assisted()},
    });
}

} // namespace twenty48

#include "report/results.hpp"

#include "report/words.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

json::Object adviceJson(const Board& board, const engine::Advice& advice, Form readAs) {
    json::Object moves;
    for (const Direction direction : allDirections) {
        moves.add(nameOf(direction), advice.values[indexOf(direction)]);
    }
    return json::Object()
        .add("board", boardCode(board))
        .add("readAs", nameOf(readAs))
        .add("best", advice.best ? json::Value(nameOf(*advice.best)) : json::Value(std::nullopt))
        .add("moves", moves)
        .add("depth", advice.depth)
        .add("nodes", advice.nodes);
}

std::string verdictJson(const Result<Verified>& verdict) {
    json::Object object;
    object.add("valid", static_cast<bool>(verdict));
    if (!verdict) {
        return object.add("error", word(verdict.error())).text();
    }
    const Outcome& outcome = verdict->outcome;
    return object.add("score", outcome.score)
        .add("moves", outcome.moves)
        .add("board", boardCode(outcome.board))
        .add("maxTile", tileValue(outcome.board.largest()))
        .add("over", !canMove(outcome.board))
        .add("seed", verdict->seed)
        .add("practice", verdict->practice)
        .add("undos", outcome.undos)
        .add("hinted", verdict->hinted)
        .add("autoplayed", verdict->autoplayed)
        .add("assisted", verdict->assisted())
        .text();
}

} // namespace twenty48

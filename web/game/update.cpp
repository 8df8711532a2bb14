#include "game/update.hpp"

#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

std::string nameOrEmpty(std::optional<Direction> direction) {
    return std::string(direction ? nameOf(*direction) : "");
}

View viewOf(const Controller& controller) {
    const Game& game = controller.game();
    return {.state = std::string(phaseNames[static_cast<std::size_t>(controller.phase())]),
            .board = boardCode(game.board()),
            .tiles = tileValuesOf(game.board()),
            .score = game.score(),
            .best = controller.best(),
            .maxTile = tileValue(game.board().largest()),
            .moves = game.moves(),
            .seed = game.record().seed,
            .practice = game.isPractice(),
            .exercise = controller.isInExercise(),
            .assisted = game.isAssisted(),
            .countsTowardsBest = controller.countsTowardsBest(),
            .canUndo = controller.canUndo(),
            .paused = controller.isPaused(),
            .pausedByHost = controller.isPausedBy(PauseReason::Host),
            .worthKeeping = controller.isWorthKeeping(),
            .autoplaying = controller.isAutoplaying(),
            .heldMove = nameOrEmpty(controller.heldMove()),
            .warned = controller.isWarned(),
            .hint = nameOrEmpty(controller.hint()),
            .hintSource = controller.hintSource(),
            .awaitedSearch = controller.awaitedSearch(),
            .searchPlayer = std::string(controller.searchPlayer())};
}

News newsOf(const Events& events) {
    News news;
    (events.turn ? news.moved : news.blocked) = nameOrEmpty(events.direction);
    if (events.turn) {
        const Slide& slide = events.turn->slide;
        news.points = slide.points;
        news.spawnCell = events.turn->spawn.cell;
        for (int cell = 0; cell < cellCount; ++cell) {
            news.merged[cell] = slide.mergedAt(cell) ? tileValue(slide.board.cells[cell]) : 0;
        }
    }
    news.newGame = events.newGame;
    news.swapped = events.swapped;
    news.undone = events.undone;
    news.hinted = events.hinted;
    news.won = events.won;
    news.over = events.over;
    news.refused = events.refused;
    news.started = events.started;
    news.stopped = events.stopped;
    return news;
}

} // namespace

Update describe(const Controller& controller, const Events& events) {
    return {.view = viewOf(controller), .news = newsOf(events)};
}

EMSCRIPTEN_BINDINGS(update) {
    bindArray<TileValues>("TileValues");
    emscripten::value_object<View>("View")
        .field("state", &View::state)
        .field("board", &View::board)
        .field("tiles", &View::tiles)
        .field("score", &View::score)
        .field("best", &View::best)
        .field("maxTile", &View::maxTile)
        .field("moves", &View::moves)
        .field("seed", &View::seed)
        .field("practice", &View::practice)
        .field("exercise", &View::exercise)
        .field("assisted", &View::assisted)
        .field("countsTowardsBest", &View::countsTowardsBest)
        .field("holdsNewBest", &View::holdsNewBest)
        .field("canUndo", &View::canUndo)
        .field("paused", &View::paused)
        .field("pausedByHost", &View::pausedByHost)
        .field("worthKeeping", &View::worthKeeping)
        .field("autoplaying", &View::autoplaying)
        .field("heldMove", &View::heldMove)
        .field("warned", &View::warned)
        .field("hint", &View::hint)
        .field("hintSource", &View::hintSource)
        .field("awaitedSearch", &View::awaitedSearch)
        .field("searchPlayer", &View::searchPlayer);
    emscripten::value_object<News>("News")
        .field("moved", &News::moved)
        .field("blocked", &News::blocked)
        .field("points", &News::points)
        .field("merged", &News::merged)
        .field("spawnCell", &News::spawnCell)
        .field("newGame", &News::newGame)
        .field("swapped", &News::swapped)
        .field("undone", &News::undone)
        .field("hinted", &News::hinted)
        .field("newLargest", &News::newLargest)
        .field("newBest", &News::newBest)
        .field("won", &News::won)
        .field("over", &News::over)
        .field("refused", &News::refused)
        .field("started", &News::started)
        .field("stopped", &News::stopped);
    emscripten::value_object<Update>("Update").field("view", &Update::view).field("news", &Update::news);
}

} // namespace twenty48::web

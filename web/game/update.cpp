#include "game/update.hpp"

#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

using emscripten::val;

template <typename Field> val valueOfField(const Field& field) {
    if constexpr (std::same_as<Field, std::int64_t>) {
        return val(static_cast<double>(field));
    } else if constexpr (std::same_as<Field, Exponent>) {
        return val(tileValue(field));
    } else if constexpr (std::same_as<Field, bool>) {
        return val(field);
    } else {
        return field ? valueOfField(*field) : val::undefined();
    }
}

template <typename Entry> void addNote(val& notes, const char* list, const Entry& entry, std::uint32_t key) {
    val fields = val::object();
    Entry::fields(entry, [&](const char* name, const auto& field) { fields.set(name, valueOfField(field)); });
    val entries = val::array();
    entries.set(0, fields);
    val copy = val::object();
    copy.set(list, entries);
    notes.set(list + std::to_string(key), copy);
}

View viewOf(const Visit& visit) {
    constexpr std::array dailyTries{"", "first", "helped", "later"};
    const Controller& controller = visit.controller();
    const auto challenge = visit.challenge().value_or(stats::Challenge{});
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
            .holdsNewBest = visit.holdsNewBest(),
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
            .searchPlayer = std::string(controller.searchPlayer()),
            .id = static_cast<std::uint32_t>(visit.scorekeeper().id()),
            .day = static_cast<int>(visit.scorekeeper().day().value_or(0)),
            .ownScore = controller.ownGame().score(),
            .ownMoves = controller.ownGame().moves(),
            .waits = controller.isInExercise() && !controller.ownGame().isOver(),
            .dailyTry = dailyTries[static_cast<std::size_t>(visit.dailyTry())],
            .toBeat = challenge.score,
            .friendHadHelp = challenge.aided,
            .challenged = visit.isChallenged()};
}

News newsOf(const Visit::Outcome& outcome) {
    const auto& [events, reached, notes, asks, chosen] = outcome;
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
    news.newLargest = reached.largestTile;
    news.newBest = reached.bestScore;
    news.asks = asks;
    news.chosen = chosen;
    if (notes.help) {
        addNote(news.notes, "helps", *notes.help, notes.help->at);
    }
    if (notes.game) {
        addNote(news.notes, "games", *notes.game, notes.game->id);
    }
    if (notes.review) {
        addNote(news.notes, "reviews", *notes.review, notes.review->id);
    }
    return news;
}

} // namespace

std::string nameOrEmpty(std::optional<Direction> direction) {
    return std::string(direction ? nameOf(*direction) : "");
}

Update describe(const Visit& visit, const Visit::Outcome& outcome) {
    return {.view = viewOf(visit), .news = newsOf(outcome)};
}

EMSCRIPTEN_BINDINGS(update) {
    emscripten::register_type<NoteValues>("Record<string,Record<string,unknown>>");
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
        .field("searchPlayer", &View::searchPlayer)
        .field("id", &View::id)
        .field("day", &View::day)
        .field("ownScore", &View::ownScore)
        .field("ownMoves", &View::ownMoves)
        .field("waits", &View::waits)
        .field("dailyTry", &View::dailyTry)
        .field("toBeat", &View::toBeat)
        .field("friendHadHelp", &View::friendHadHelp)
        .field("challenged", &View::challenged);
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
        .field("stopped", &News::stopped)
        .field("asks", &News::asks)
        .field("chosen", &News::chosen)
        .field("notes", &News::notes)
        .field("problems", &News::problems);
    emscripten::value_object<Update>("Update").field("view", &Update::view).field("news", &Update::news);
}

} // namespace twenty48::web

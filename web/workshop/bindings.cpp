// The workshop's module. In a sandboxed worker it plays by the user's function, and in the page it ranks the results.
#include "cli/arena/ranking.hpp"
#include "engine/classic.hpp"
#include "engine/javascript.hpp"
#include "paint/tile_values.hpp"
#include "record/codec.hpp"
#include "rules/notation.hpp"

#include <bit>

namespace twenty48::web {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(DirectionValues);
EMSCRIPTEN_DECLARE_VAL_TYPE(Standings);

// Those of the board that the function failed on.
std::optional<TileValues> failedOn;

std::unique_ptr<engine::ScriptedPlayer> ownPlayer(int depth) {
    return std::move(*engine::makeScriptedPlayer(engine::scoreInJavaScript, engine::Effort::Normal, depth));
}

struct Choice {
    std::string best;
    // Clockwise from up.
    DirectionValues values{val::array()};
};

std::optional<Choice> choose(const std::string& code, int depth) {
    // Kept for what it remembers.
    static std::map<int, std::unique_ptr<engine::ScriptedPlayer>> players;
    auto& player = players[depth];
    player = player ? std::move(player) : ownPlayer(depth);
    const auto advice = player->advise(*parseBoardCode(code));
    if (!advice) {
        failedOn = tileValuesOf(player->failedOn());
        return std::nullopt;
    }
    Choice choice{.best = std::string(advice->best ? nameOf(*advice->best) : "")};
    for (const auto& value : advice->values) {
        choice.values.call<void>("push", value ? val(*value) : val::null());
    }
    return choice;
}

struct PlayedGame {
    std::uint32_t score = 0;
    std::uint32_t maxTile = 0;
    std::string record;
};

// Any name but a classic player's is the user's function.
std::optional<PlayedGame> playGame(const std::string& name, int depth, Seed seed) {
    const std::span formulas = engine::classic::formulas;
    const auto formula = std::ranges::find(formulas, name, &engine::classic::Formula::name);
    const auto noteFailure = [](const Board& board) {
        failedOn = tileValuesOf(board);
        return Error{};
    };
    const auto contestant = formula != formulas.end() ? arena::enter(engine::classic::makePlayer(*formula, depth))
                                                      : arena::enter(ownPlayer(depth), noteFailure);
    const auto played = arena::play(*contestant, {}, seed, [] { return std::uint64_t{0}; });
    if (!played) {
        return std::nullopt;
    }
    const Game& game = played->game;
    return PlayedGame{game.score(), tileValue(game.board().largest()), encodeRecord(game.record())};
}

std::vector<arena::Results> results;

void addGame(std::size_t player, Seed seed, const PlayedGame& played) {
    results.resize(std::max(results.size(), player + 1));
    arena::GameResult& game = results[player].games[seed];
    game.score = played.score;
    game.board.cells.front() = static_cast<Exponent>(std::min<int>(std::countr_zero(played.maxTile), largestExponent));
}

// Without an interval, both ends are the value.
struct Range {
    double value = 0;
    double low = 0;
    double high = 0;
};

Range rangeOf(const arena::Estimate& estimate) {
    const arena::Interval interval = estimate.interval.value_or(arena::Interval{estimate.value, estimate.value});
    return {estimate.value, interval.low, interval.high};
}

struct StandingView {
    std::size_t player = 0;
    Range median;
    Range reached;
    bool leadIsReal = false;
};

Standings standings() {
    Standings views(val::array());
    for (const arena::Standing& standing : arena::rank(results)) {
        views.call<void>("push", StandingView{standing.player, rangeOf(standing.median), rangeOf(standing.reached),
                                              standing.leadIsReal});
    }
    return views;
}

} // namespace

EMSCRIPTEN_BINDINGS(playing) {
    bindArray<TileValues>("TileValues");
    emscripten::register_optional<TileValues>();
    emscripten::register_type<DirectionValues>("(number | null)[]");
    emscripten::value_object<Choice>("Choice").field("best", &Choice::best).field("values", &Choice::values);
    emscripten::register_optional<Choice>();
    emscripten::value_object<PlayedGame>("PlayedGame")
        .field("score", &PlayedGame::score)
        .field("maxTile", &PlayedGame::maxTile)
        .field("record", &PlayedGame::record);
    emscripten::register_optional<PlayedGame>();
    using emscripten::function;
    // These two give nothing if the function fails.
    function("choose(board, depth)", &choose);
    function("playGame(player, depth, seed)", &playGame);
    function("failedOn", +[] { return failedOn; });
    function("startingBoard(seed)", +[](Seed seed) { return boardCode(Game(seed).board()); });
}

EMSCRIPTEN_BINDINGS(ranking) {
    emscripten::value_object<Range>("Range")
        .field("value", &Range::value)
        .field("low", &Range::low)
        .field("high", &Range::high);
    emscripten::value_object<StandingView>("Standing")
        .field("player", &StandingView::player)
        .field("median", &StandingView::median)
        .field("reached", &StandingView::reached)
        .field("leadIsReal", &StandingView::leadIsReal);
    emscripten::register_type<Standings>("Standing[]");
    using emscripten::function;
    function("clearGames", +[] { results.clear(); });
    function("addGame(player, seed, game)", &addGame);
    function("standings", &standings);
}

} // namespace twenty48::web

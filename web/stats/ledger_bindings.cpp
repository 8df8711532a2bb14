// The statistics and the daily game. The module keeps nothing: each function is given the ledger.
#include "stats/plain_object.hpp"
#include "stats/summary.hpp"

#include <bit>

namespace twenty48::web {
namespace {

using namespace stats;

struct Figures {
    std::int64_t games = 0;
    std::int64_t best = 0;
    std::int64_t mean = 0;
};

// How many games made the tile.
struct TileCount {
    std::int64_t tile = 0;
    std::int64_t unaided = 0;
    std::int64_t aided = 0;
};

struct Summary {
    Figures unaided;
    Figures aided;
    std::vector<TileCount> tiles;
    std::int64_t longestStreak = 0;
};

Summary summarise(const Ledger& settled) {
    const auto figuresOf = [](const Tally& tally) { return Figures{tally.games(), tally.best, tally.meanScore()}; };
    const Totals totals = sumUp(settled);
    Summary summary{figuresOf(totals.unaided), figuresOf(totals.aided), {}, totals.days.longestStreak()};
    for (const Exponent tile : tilesToShow(totals)) {
        summary.tiles.push_back(
            {tileValue(tile), totals.unaided.gamesReaching(tile), totals.aided.gamesReaching(tile)});
    }
    return summary;
}

void bindGameResult() {
    emscripten::register_optional<double>();
    PlainObject<GameResult>("GameResult")
        .number<&GameResult::at>("at")
        .number<&GameResult::id>("id")
        .number<&GameResult::score>("score")
        .field(
            "topTile", +[](const GameResult& game) { return tileValue(game.topTile); },
            +[](GameResult& game, std::uint32_t value) {
                game.topTile = std::has_single_bit(value) ? static_cast<Exponent>(std::countr_zero(value)) : 0;
            })
        .field("aided", &GameResult::aided)
        .field(
            "day", +[](const GameResult& game) { return std::optional<double>(game.day); },
            +[](GameResult& game, std::optional<double> day) { game.day = std::optional<Day>(day); });
}

void bindTotals() {
    emscripten::register_type<List<double>>("number[]");
    PlainObject<Tally>("Tally").number<&Tally::points>("points").number<&Tally::best>("best").field(
        "gamesByTopTile",
        +[](const Tally& tally) {
            const std::vector<double> counts(tally.gamesByTopTile.begin(), tally.gamesByTopTile.end());
            return List<double>(emscripten::val::array(counts));
        },
        +[](Tally& tally, const List<double>& list) {
            auto counts = emscripten::vecFromJSArray<double>(list);
            counts.resize(tally.gamesByTopTile.size());
            std::ranges::copy(counts, tally.gamesByTopTile.begin());
        });
    PlainObject<Days::Run>("Run").number<&Days::Run::first>("first").number<&Days::Run::last>("last");
    PlainObject<Totals>("Totals")
        .number<&Totals::since>("since")
        .number<&Totals::at>("at")
        .field("unaided", &Totals::unaided)
        .field("aided", &Totals::aided)
        .field(
            "days", +[](const Totals& totals) { return List<Days::Run>(emscripten::val::array(totals.days.runs())); },
            +[](Totals& totals, const List<Days::Run>& runs) {
                for (const Days::Run& run : emscripten::vecFromJSArray<Days::Run>(runs)) {
                    totals.days.add(run);
                }
            });
}

} // namespace

EMSCRIPTEN_BINDINGS(ledger) {
    bindGameResult();
    bindTotals();
    PlainObject<Clearing>("Clearing").number<&Clearing::at>("at");
    PlainObject<ReviewResult>("ReviewResult")
        .number<&ReviewResult::at>("at")
        .number<&ReviewResult::id>("id")
        .number<&ReviewResult::accuracy>("accuracy")
        .field("aided", &ReviewResult::aided);
    PlainObject<Ledger>("Ledger")
        .list<Clearing, &Ledger::clearings>("clearings")
        .list<Totals, &Ledger::totals>("totals")
        .list<GameResult, &Ledger::games>("games")
        .list<ReviewResult, &Ledger::reviews>("reviews");
    emscripten::function("settle", &settle);
    emscripten::function(
        "clear", +[](const Ledger& ledger, double now) { return clear(ledger, static_cast<Moment>(now)); });
}

EMSCRIPTEN_BINDINGS(summary) {
    PlainObject<Figures>("Figures")
        .number<&Figures::games>("games")
        .number<&Figures::best>("best")
        .number<&Figures::mean>("mean");
    PlainObject<TileCount>("TileCount")
        .number<&TileCount::tile>("tile")
        .number<&TileCount::unaided>("unaided")
        .number<&TileCount::aided>("aided");
    PlainObject<Summary>("Summary")
        .list<TileCount, &Summary::tiles>("tiles")
        .number<&Summary::longestStreak>("longestStreak")
        .field("unaided", &Summary::unaided)
        .field("aided", &Summary::aided);
    emscripten::function("summarise", &summarise);

    emscripten::register_optional<GameResult>();
    PlainObject<DailyStanding>("DailyStanding")
        .number<&DailyStanding::streak>("streak")
        .field("result", &DailyStanding::result);
    emscripten::function("dailyStanding", +[](const Ledger& settled, int day) { return dailyStanding(settled, day); });
}

} // namespace twenty48::web

// Stored progress, and what the statistics say. The module keeps nothing: each function is given the text.
#include "order_value.hpp"
#include "stats/daily.hpp"
#include "stats/endgames.hpp"
#include "stats/stored.hpp"
#include "stats/summary.hpp"

namespace twenty48::web {
namespace {

using namespace stats;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(TextList);
EMSCRIPTEN_DECLARE_VAL_TYPE(Tiles);
EMSCRIPTEN_DECLARE_VAL_TYPE(Reviews);

// In milliseconds.
struct ClockValue {
    double now = 0;
    double offset = 0;

    operator Clock() const { return {static_cast<Moment>(now), static_cast<Moment>(offset)}; }
};

// Numbers are doubles, since Embind would make BigInts of 64-bit ones.
struct Figures {
    double games = 0;
    double best = 0;
    double mean = 0;
};

// How many games made the tile.
struct TileCount {
    std::uint32_t tile = 0;
    double unaided = 0;
    double aided = 0;
};

struct Review {
    double at = 0;
    double accuracy = 0;
    bool aided = false;
    // Its accuracy is of the older measure.
    bool older = false;
};

struct Summary {
    Figures unaided;
    Figures aided;
    Tiles tiles{val::array()};
    Reviews reviews{val::array()};
    double longestStreak = 0;
};

// Without a result, `topTile` is 0.
struct Daily {
    Seed seed = 0;
    double streak = 0;
    double id = 0;
    double score = 0;
    std::uint32_t topTile = 0;
    bool aided = false;
    bool inProgress = false;
};

std::string merge(const std::string& piece, const TextList& copyList, const TextList& noteList, ClockValue clock) {
    auto copies = emscripten::vecFromJSArray<std::string>(copyList);
    const auto notes = emscripten::vecFromJSArray<std::string>(noteList);
    if (piece == "stats") {
        return mergeStatistics(copies, notes, clock);
    }
    copies.insert(copies.end(), notes.begin(), notes.end());
    return piece == "endgames" ? mergeEndgames(copies) : mergePractice(copies);
}

Figures figuresOf(const Tally& tally) {
    return {static_cast<double>(tally.games()), static_cast<double>(tally.best),
            static_cast<double>(tally.meanScore())};
}

Summary summarise(const std::string& text) {
    const Ledger ledger = readLedger(text);
    const Totals totals = sumUp(ledger);
    Summary summary{.unaided = figuresOf(totals.unaided),
                    .aided = figuresOf(totals.aided),
                    .longestStreak = static_cast<double>(totals.days.longestStreak())};
    for (const Exponent tile : tilesToShow(totals)) {
        summary.tiles.call<void>("push",
                                 TileCount{tileValue(tile), static_cast<double>(totals.unaided.gamesReaching(tile)),
                                           static_cast<double>(totals.aided.gamesReaching(tile))});
    }
    for (const ReviewResult& review : ledger.reviews) {
        summary.reviews.call<void>("push", Review{static_cast<double>(review.at), static_cast<double>(review.accuracy),
                                                  review.aided, !review.byLevel});
    }
    return summary;
}

Daily daily(const std::string& text, int day, std::uint32_t ownId, double now, bool hearsOtherTabs) {
    const auto [result, streak] = dailyStanding(readLedger(text), day);
    const GameResult game = result.value_or(GameResult{});
    return {.seed = dailySeed(day),
            .streak = static_cast<double>(streak),
            .id = static_cast<double>(game.id),
            .score = static_cast<double>(game.score),
            .topTile = tileValue(game.topTile),
            .aided = game.aided,
            .inProgress = isInProgress(game, ownId, static_cast<Moment>(now), hearsOtherTabs)};
}

} // namespace

EMSCRIPTEN_BINDINGS(stored) {
    bindOrder();
    emscripten::register_type<TextList>("string[]");
    emscripten::value_object<ClockValue>("Clock").field("now", &ClockValue::now).field("offset", &ClockValue::offset);
    using emscripten::function;
    function("merge(piece, copies, notes, clock)", &merge);
    function(
        "clearingOf(text, now)",
        +[](const std::string& text, double now) { return clearingOf(text, static_cast<Moment>(now)); });
    function("restoringOf(text, backup)", &restoringOf);
    function("today", +[](ClockValue clock) { return static_cast<int>(Clock(clock).today()); });
    function(
        "ordersForTry(text, id, day)", +[](const std::string& text, std::uint32_t id, int day) {
            return valueOf(ordersForTry(readLedger(text), id, day));
        });
}

EMSCRIPTEN_BINDINGS(summary) {
    emscripten::value_object<Figures>("Figures")
        .field("games", &Figures::games)
        .field("best", &Figures::best)
        .field("mean", &Figures::mean);
    emscripten::value_object<TileCount>("TileCount")
        .field("tile", &TileCount::tile)
        .field("unaided", &TileCount::unaided)
        .field("aided", &TileCount::aided);
    emscripten::value_object<Review>("Review")
        .field("at", &Review::at)
        .field("accuracy", &Review::accuracy)
        .field("aided", &Review::aided)
        .field("older", &Review::older);
    emscripten::register_type<Tiles>("TileCount[]");
    emscripten::register_type<Reviews>("Review[]");
    emscripten::value_object<Summary>("Summary")
        .field("unaided", &Summary::unaided)
        .field("aided", &Summary::aided)
        .field("tiles", &Summary::tiles)
        .field("reviews", &Summary::reviews)
        .field("longestStreak", &Summary::longestStreak);
    emscripten::function("summarise(text)", &summarise);
    emscripten::value_object<Daily>("Daily")
        .field("seed", &Daily::seed)
        .field("streak", &Daily::streak)
        .field("id", &Daily::id)
        .field("score", &Daily::score)
        .field("topTile", &Daily::topTile)
        .field("aided", &Daily::aided)
        .field("inProgress", &Daily::inProgress);
    emscripten::function("daily(text, day, ownId, now, hearsOtherTabs)", &daily);
}

} // namespace twenty48::web

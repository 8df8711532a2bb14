// The game module's functions. Only `open` and `obey` change the game, and nothing here calls JavaScript.
#include "engine/weights/stage.hpp"
#include "game/update.hpp"
#include "order_value.hpp"
#include "play/fingers.hpp"
#include "record/codec.hpp"
#include "view/palette.hpp"

#include <bit>

namespace twenty48::web {
namespace {

Visit visit;
Fingers fingers;

EMSCRIPTEN_DECLARE_VAL_TYPE(LinkValue);

// The times are in milliseconds.
struct Around {
    double now = 0;
    double offset = 0;
    Seed randomSeed = 0;
    std::uint32_t randomId = 0;
};

Update carryOut(const Order& order, const Around& around) {
    const Clock clock{static_cast<Moment>(around.now), static_cast<Moment>(around.offset)};
    return describe(visit, visit.obey(order, {clock, around.randomSeed, around.randomId}));
}

Update open(const LinkValue& link, const Around& around) {
    const auto text = [&](const char* name) {
        return link[name].isNull() ? std::nullopt : std::optional(link[name].as<std::string>());
    };
    std::vector<Message> problems;
    const Order first = visit.open({.seed = text("seed"),
                                    .board = text("board"),
                                    .beat = text("beat"),
                                    .aided = link["aided"].isTrue(),
                                    .daily = link["daily"].isTrue(),
                                    .hidesDaily = link["hidesDaily"].isTrue()},
                                   problems);
    Update update = carryOut(first, around);
    update.news.problems = valuesOf(problems);
    return update;
}

// Without moves, there is no such game.
struct FinishedGame {
    std::string record;
    std::uint32_t score = 0;
    std::uint32_t maxTile = 0;
    std::uint32_t moves = 0;
};

FinishedGame lastFinished(int kind) {
    const auto& game = visit.controller().lastFinished(static_cast<GameKind>(kind));
    if (!game) {
        return {};
    }
    return {encodeRecord(game->record()), game->score(), tileValue(game->board().largest()), game->moves()};
}

template <engine::Stage (*Rule)(const Board&)> int stageBy(const std::string& code) {
    const auto board = parseBoardCode(code);
    return board ? static_cast<int>(Rule(*board)) : 0;
}

// The finger's id and the direction's name, with a space between, or nothing.
template <auto Follow> std::string followFinger(int id, float x, float y, double time) {
    const auto swipe = (fingers.*Follow)(id, {x, y, time});
    return swipe ? std::to_string(swipe->finger).append(" ").append(nameOf(swipe->direction)) : "";
}

struct TileColours {
    view::Colour face;
    view::Colour number;
    view::Colour lip;
    view::Colour rim;
};

TileColours tileColours(std::uint32_t value, bool dark, bool classic) {
    const view::Palette& palette = view::palette(dark, classic);
    const auto exponent = static_cast<Exponent>(std::countr_zero(value));
    const view::TileColours tile = palette.tile(exponent);
    return {.face = tile.face, .number = tile.number, .lip = tile.lip(), .rim = palette.rim(exponent)};
}

} // namespace

EMSCRIPTEN_BINDINGS(commands) {
    bindMessage();
    bindOrder();
    emscripten::register_type<LinkValue>(
        "Record<'seed'|'board'|'beat',string|null>&Record<'aided'|'daily'|'hidesDaily',boolean>");
    emscripten::value_object<Around>("Around")
        .field("now", &Around::now)
        .field("offset", &Around::offset)
        .field("randomSeed", &Around::randomSeed)
        .field("randomId", &Around::randomId);
    using emscripten::function;
    function("open", &open);
    function("obey", +[](const OrderValue& order, const Around& around) { return carryOut(orderOf(order), around); });

    function("landFinger", &followFinger<&Fingers::land>);
    function("moveFinger", &followFinger<&Fingers::move>);
    function("liftFinger", &followFinger<&Fingers::lift>);
    function("cancelFinger", +[](int id) { fingers.cancel(id); });
}

EMSCRIPTEN_BINDINGS(queries) {
    using emscripten::function;
    function("record", +[] { return encodeRecord(visit.controller().game().record()); });
    emscripten::value_object<FinishedGame>("FinishedGame")
        .field("record", &FinishedGame::record)
        .field("score", &FinishedGame::score)
        .field("maxTile", &FinishedGame::maxTile)
        .field("moves", &FinishedGame::moves);
    function("lastFinished", &lastFinished);
    function("stageOf", &stageBy<engine::stageOf>);
    function("stageAhead", &stageBy<engine::stageAhead>);
    emscripten::value_object<TileColours>("TileColours")
        .field("face", &TileColours::face)
        .field("number", &TileColours::number)
        .field("lip", &TileColours::lip)
        .field("rim", &TileColours::rim);
    function("tileColours", &tileColours);
}

} // namespace twenty48::web

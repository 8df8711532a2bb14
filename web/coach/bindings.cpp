// The coach module's functions that belong to no one tool.
#include "coach/module.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Requests);
EMSCRIPTEN_DECLARE_VAL_TYPE(RequestIds);

// Named as in the game module's View.
struct GameView {
    std::string board;
    std::string state;
    bool pausedByHost = false;
    bool autoplaying = false;
    std::uint32_t awaitedSearch = 0;
    std::string heldMove;
    bool warned = false;
};

struct EffectsValue {
    Requests asked{emscripten::val::array()};
    RequestIds ended{emscripten::val::array()};
    GameOrders orders;
    // The name of the game module's command for the ruling on a held move, or empty.
    std::string ruling;
    bool showsAdvice = false;
    std::optional<double> wakeAt;
    std::optional<ReviewedGame> reviewed;
};

void followGame(const GameView& game) {
    const auto board = parseBoardCode(game.board);
    analysis.followGame({.board = board ? *board : Board{},
                         .phase = static_cast<Phase>(std::ranges::find(phaseNames, game.state) - phaseNames.begin()),
                         .pausedByHost = game.pausedByHost,
                         .autoplaying = game.autoplaying,
                         .searching = game.awaitedSearch != 0,
                         .heldMove = parseDirection(game.heldMove),
                         .warned = game.warned});
}

void receiveRating(std::uint32_t id, const std::string& text) {
    const auto rating = decodeRating(text);
    analysis.receive(id, rating ? std::optional(*rating) : std::nullopt);
}

EffectsValue takeEffects() {
    constexpr std::array rulingCommands{"", "playHeldMove", "warnOfHeldMove", "dropHeldMoves"};
    const Effects effects = analysis.takeEffects();
    EffectsValue value{.orders = effects.orders,
                       .ruling = rulingCommands[static_cast<std::size_t>(effects.orders.ruling)],
                       .showsAdvice = effects.showsAdvice,
                       .wakeAt = effects.wakeAt,
                       .reviewed = effects.reviewed};
    for (const auto& [id, board] : effects.asked) {
        auto request = emscripten::val::object();
        request.set("id", id);
        request.set("board", boardCode(board));
        value.asked.call<void>("push", request);
    }
    for (const std::uint32_t id : effects.ended) {
        value.ended.call<void>("push", id);
    }
    return value;
}

} // namespace

EMSCRIPTEN_BINDINGS(commands) {
    bindMessage();
    emscripten::value_object<GameView>("GameView")
        .field("board", &GameView::board)
        .field("state", &GameView::state)
        .field("pausedByHost", &GameView::pausedByHost)
        .field("autoplaying", &GameView::autoplaying)
        .field("awaitedSearch", &GameView::awaitedSearch)
        .field("heldMove", &GameView::heldMove)
        .field("warned", &GameView::warned);
    using emscripten::function;
    function("followGame", &followGame);
    function("followEngine(ready)", &run<&Analysis::followEngine, bool>);
    function("rateAfresh", &run<&Analysis::rateAfresh>);
    function("receiveRating(id, text)", &receiveRating);
    function("wake(now)", &run<&Analysis::wake, double>);
    function("open(bytes)", +[](const std::string& bytes) { analysis.open(bytes); });
    function("openLink(link, playsAtOnce)", &run<&Analysis::openLink, std::string, bool>);
    function("refuseFile", +[] { analysis.refuse({"coach.fileFailed"}); });
}

EMSCRIPTEN_BINDINGS(effects) {
    emscripten::register_type<Requests>("{ id: number; board: string }[]");
    emscripten::register_type<RequestIds>("number[]");
    emscripten::register_optional<bool>();
    emscripten::register_optional<double>();
    emscripten::register_optional<std::string>();
    emscripten::value_object<GameOrders>("GameOrders")
        .field("newGame", &GameOrders::newGame)
        .field("setAutoplay", &GameOrders::setAutoplay)
        .field("moveBy", &GameOrders::moveBy)
        .field("setGuided", &GameOrders::setGuided);
    emscripten::value_object<ReviewedGame>("ReviewedGame")
        .field("record", &ReviewedGame::record)
        .field("accuracy", &ReviewedGame::accuracy);
    emscripten::register_optional<ReviewedGame>();
    emscripten::value_object<EffectsValue>("Effects")
        .field("asked", &EffectsValue::asked)
        .field("ended", &EffectsValue::ended)
        .field("orders", &EffectsValue::orders)
        .field("ruling", &EffectsValue::ruling)
        .field("showsAdvice", &EffectsValue::showsAdvice)
        .field("wakeAt", &EffectsValue::wakeAt)
        .field("reviewed", &EffectsValue::reviewed);
    emscripten::function("takeEffects", &takeEffects);
}

EMSCRIPTEN_BINDINGS(painting) {
    emscripten::value_object<Pane>("Pane")
        .field("width", &Pane::width)
        .field("height", &Pane::height)
        .field("textHeight", &Pane::textHeight)
        .field("dark", &Pane::dark)
        .field("classic", &Pane::classic);
    emscripten::value_object<Bar>("Bar")
        .field("arrow", &Bar::arrow)
        .field("share", &Bar::share)
        .field("middle", &Bar::middle)
        .field("grade", &Bar::grade);
    bindArray<Bars>("Bars");
    using emscripten::function;
    function(
        "openCanvas",
        +[](const std::string& selector, const std::string& font) { return surface.open(selector, font); });
    function("releaseCanvas", +[] { surface.release(); });
    function("paintBars", +[](const Pane& pane, const Bars& bars) { paintBars(surface, pane, bars); });
}

} // namespace twenty48::web

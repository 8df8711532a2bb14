// The coach module's functions that belong to no one tool.
#include "coach/module.hpp"
#include "order_value.hpp"
#include "replay_bytes.hpp"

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
    bool exercise = false;
};

struct EffectsValue {
    Requests asked{emscripten::val::array()};
    RequestIds ended{emscripten::val::array()};
    OrderValues orders{emscripten::val::array()};
    std::optional<double> wakeAt;
    std::string wantedLevel;
};

void followGame(const GameView& game) {
    const auto board = parseBoardCode(game.board);
    analysis.followGame({.board = board ? *board : Board{},
                         .phase = static_cast<Phase>(std::ranges::find(phaseNames, game.state) - phaseNames.begin()),
                         .pausedByHost = game.pausedByHost,
                         .autoplaying = game.autoplaying,
                         .searching = game.awaitedSearch != 0,
                         .heldMove = parseDirection(game.heldMove),
                         .warned = game.warned,
                         .exercise = game.exercise});
}

void receiveRating(std::uint32_t id, const std::string& text) {
    const auto rating = decodeRating(text);
    analysis.receive(id, rating ? std::optional(*rating) : std::nullopt);
}

EffectsValue takeEffects() {
    const Effects effects = analysis.takeEffects();
    EffectsValue value{.orders = valueOf(effects.orders),
                       .wakeAt = effects.wakeAt,
                       .wantedLevel = std::string(effects.wantedLevel ? nameOf(*effects.wantedLevel) : "")};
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
        .field("warned", &GameView::warned)
        .field("exercise", &GameView::exercise);
    using emscripten::function;
    function("followGame", &followGame);
    function("followEngine(ready)", &run<&Analysis::followEngine, bool>);
    function("rateAfresh", &run<&Analysis::rateAfresh>);
    function("receiveRating(id, text)", &receiveRating);
    function("wake(now)", &run<&Analysis::wake, double>);
    function("open(bytes)", +[](const std::string& bytes) { analysis.open(bytes); });
    function("openLink(link, playsAtOnce)", &run<&Analysis::openLink, std::string, bool>);
    function("openReplay(bytes)", +[](const std::string& bytes) { analysis.openReplay(replayIn(bytes)); });
    function(
        "refuseWith(cause)", +[](const std::string& cause) { analysis.refuse({"coach.worded", {{"text", cause}}}); });
    function("refuseFile", +[] { analysis.refuse({"coach.fileFailed"}); });
}

EMSCRIPTEN_BINDINGS(effects) {
    emscripten::register_type<Requests>("{ id: number; board: string }[]");
    emscripten::register_type<RequestIds>("number[]");
    emscripten::register_optional<double>();
    bindOrder();
    emscripten::value_object<EffectsValue>("Effects")
        .field("asked", &EffectsValue::asked)
        .field("ended", &EffectsValue::ended)
        .field("orders", &EffectsValue::orders)
        .field("wakeAt", &EffectsValue::wakeAt)
        .field("wantedLevel", &EffectsValue::wantedLevel);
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

// The practice module's functions. Each command returns its orders for the game.
#include "coach/practice/practice.hpp"
#include "message_value.hpp"
#include "order_value.hpp"
#include "play/calendar.hpp"

namespace twenty48::web {
namespace {

using practice::Practice;

std::optional<Practice> controller;

struct Effects {
    OrderValues orders{emscripten::val::array()};
    bool showSets = false;
    std::string passed;
    MessageValue problem = noMessage();
};

struct SetView {
    std::string kind;
    MessageValue name = noMessage();
    int level = 0;
    std::size_t done = 0;
    std::size_t count = 0;
    bool suggested = false;
};

struct Card {
    MessageValue title = noMessage();
    std::size_t number = 0;
    std::size_t count = 0;
    std::string standing;
    MessageValue headline = noMessage();
    MessageValue detail = noMessage();
    bool canRetry = false;
    bool isLast = false;
    std::uint16_t lights = 0;
    Seed date = 0;
    MessageValue line = noMessage();
};

Effects describe(const practice::Effects& effects) {
    return {.orders = valueOf(effects.orders), .showSets = effects.showSets, .passed = effects.passed};
}

// Before anything else. False for a damaged catalogue.
bool load(const std::string& text) {
    if (const auto catalogue = practice::decodeCatalogue(text)) {
        controller.emplace(*catalogue);
    }
    return controller.has_value();
}

template <auto Command, typename... Inputs> Effects run(Inputs... inputs) {
    return describe(((*controller).*Command)(inputs...));
}

Effects followGame(const std::string& code, int moves, const std::string& moved) {
    const auto board = parseBoardCode(code);
    return board ? describe(controller->followGame(*board, moves, parseDirection(moved))) : Effects{};
}

Effects openDrills(const std::string& name) {
    const auto theme = std::ranges::find(practice::themeNames, name) - practice::themeNames.begin();
    return describe(controller->openDrills(static_cast<practice::Theme>(theme)));
}

// Without a date, it is today's. The times are in milliseconds.
Effects openPuzzle(const std::string& text, double now, double offset) {
    const Seed today = dailySeed(Clock{static_cast<Moment>(now), static_cast<Moment>(offset)}.today());
    const auto date = text.empty() ? today : practice::parsePuzzleDate(text);
    Effects effects = describe(controller->openPuzzle(date ? *date : today));
    if (!date) {
        effects.problem = valueOf({"problem.ignoredParameter", {{"name", "puzzle"}, {"cause", date.error()}}});
    }
    return effects;
}

std::optional<SetView> setAt(std::size_t index) {
    constexpr std::array kinds{"lesson", "drills", "scenarios"};
    if (index >= controller->sets().size()) {
        return std::nullopt;
    }
    const practice::Set& set = controller->sets()[index];
    return SetView{.kind = kinds[static_cast<std::size_t>(set.kind)],
                   .name = valueOf(set.name),
                   .level = set.level,
                   .done = controller->doneIn(set),
                   .count = set.exercises.size(),
                   .suggested = controller->suggestedSet() == index};
}

std::optional<Card> card() {
    constexpr std::array standings{"open", "passed", "failed"};
    const auto shown = controller->card();
    if (!shown) {
        return std::nullopt;
    }
    const auto& [standing, headline, detail, cells] = shown->verdict;
    return Card{.title = valueOf(shown->title),
                .number = shown->number,
                .count = shown->count,
                .standing = standings[static_cast<std::size_t>(standing)],
                .headline = valueIfAny(headline),
                .detail = valueOf(detail),
                .canRetry = shown->canRetry,
                .isLast = shown->isLast,
                .lights = cells,
                .date = shown->date,
                .line = valueIfAny(shown->line)};
}

} // namespace

EMSCRIPTEN_BINDINGS(practice) {
    bindMessage();
    bindOrder();
    emscripten::value_object<Effects>("Effects")
        .field("orders", &Effects::orders)
        .field("showSets", &Effects::showSets)
        .field("passed", &Effects::passed)
        .field("problem", &Effects::problem);
    emscripten::value_object<SetView>("SetView")
        .field("kind", &SetView::kind)
        .field("name", &SetView::name)
        .field("level", &SetView::level)
        .field("done", &SetView::done)
        .field("count", &SetView::count)
        .field("suggested", &SetView::suggested);
    emscripten::value_object<Card>("Card")
        .field("title", &Card::title)
        .field("number", &Card::number)
        .field("count", &Card::count)
        .field("standing", &Card::standing)
        .field("headline", &Card::headline)
        .field("detail", &Card::detail)
        .field("canRetry", &Card::canRetry)
        .field("isLast", &Card::isLast)
        .field("lights", &Card::lights)
        .field("date", &Card::date)
        .field("line", &Card::line);
    emscripten::register_optional<SetView>();
    emscripten::register_optional<Card>();

    using emscripten::function;
    function("load(catalogue)", &load);
    function("recall(doneIds)", +[](const std::string& doneIds) { controller->recall(doneIds); });
    function("open(set)", &run<&Practice::open, std::size_t>);
    function("openDrills(theme)", &openDrills);
    function("openPuzzle(date, now, offset)", &openPuzzle);
    function("answer(search)", &run<&Practice::answer, std::uint32_t>);
    function("noteHelp", +[] { controller->noteHelp(); });
    function("next", &run<&Practice::next>);
    function("retry", &run<&Practice::retry>);
    function("leave", &run<&Practice::leave>);
    function("followGame(board, moves, moved)", &followGame);
    function("forget", +[] { controller->forget(); });
    function("setAt(index)", &setAt);
    function("card", &card);
}

} // namespace twenty48::web

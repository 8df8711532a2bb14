#pragma once

// An Order as a plain object. Every module gives or takes the same one, so the shell passes it on unread.

#include "play/order.hpp"
#include "rules/notation.hpp"

#include <emscripten/bind.h>

namespace twenty48::web {

EMSCRIPTEN_DECLARE_VAL_TYPE(OrderValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(OrderValues);

// By Order::Kind.
inline constexpr std::array orderNames{
    "look",          "move",           "undo",        "hint",         "keepPlaying",    "advice",
    "offerBest",     "pauseForDialog", "pauseForTab", "pauseForHost", "setAutoplay",    "autoplayMove",
    "showAdvice",    "noteHelp",       "setGuided",   "playHeldMove", "warnOfHeldMove", "dropHeldMoves",
    "beginExercise", "holdExercise",   "endExercise", "replaceGame",  "newGame",        "playAgain",
    "dailyGame",     "challengeGame",  "confirm",     "leavePage",    "reviewed",       "dayHasResult"};
static_assert(orderNames.size() == static_cast<std::size_t>(Order::Kind::DayHasResult) + 1);

// Once in each module that gives or takes orders.
inline void bindOrder() {
    std::string type = "{on?:boolean;direction?:string;board?:string;seed?:number;number?:number;text?:string;kind:";
    for (const char* const name : orderNames) {
        type.append("|'").append(name).append("'");
    }
    emscripten::register_type<OrderValue>(type.append("}").c_str());
    emscripten::register_type<OrderValues>(type.append("[]").c_str());
}

inline Order orderOf(const OrderValue& value) {
    const auto text = [&](const char* name) { return !value[name] ? std::string() : value[name].as<std::string>(); };
    const auto number = [&](const char* name) {
        return value[name].isUndefined() ? std::nullopt : std::optional(value[name].as<std::uint32_t>());
    };
    const auto board = parseBoardCode(text("board"));
    return {.kind = static_cast<Order::Kind>(std::ranges::find(orderNames, text("kind")) - orderNames.begin()),
            .on = value["on"].isTrue(),
            .direction = parseDirection(text("direction")),
            .board = board ? std::optional(*board) : std::nullopt,
            .seed = number("seed"),
            .number = number("number").value_or(0),
            .text = text("text")};
}

inline OrderValues valueOf(const Orders& orders) {
    auto list = emscripten::val::array();
    for (const Order& order : orders) {
        auto value = emscripten::val::object();
        value.set("kind", std::string(orderNames[static_cast<std::size_t>(order.kind)]));
        value.set("on", order.on);
        value.set("direction", std::string(order.direction ? nameOf(*order.direction) : ""));
        value.set("board", order.board ? boardCode(*order.board) : "");
        value.set("seed", order.seed ? emscripten::val(*order.seed) : emscripten::val::undefined());
        value.set("number", order.number);
        value.set("text", order.text);
        list.call<void>("push", value);
    }
    return OrderValues(list);
}

} // namespace twenty48::web

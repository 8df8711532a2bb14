#pragma once

// A Message as the plain object that shell/words/say.ts words.

#include "rules/message.hpp"

#include <emscripten/bind.h>

#include <optional>

namespace twenty48::web {

EMSCRIPTEN_DECLARE_VAL_TYPE(MessageValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(MessageValues);

// Once in each module that returns messages.
inline void bindMessage() {
    emscripten::register_type<MessageValue>("{ code: string; arguments: Record<string, unknown> } | undefined");
    emscripten::register_type<MessageValues>("{ code: string; arguments: Record<string, unknown> }[]");
}

inline MessageValue noMessage() {
    return MessageValue(emscripten::val::undefined());
}

inline MessageValue valueOf(const Message& message) {
    auto arguments = emscripten::val::object();
    for (const auto& [name, value] : message.arguments) {
        if (const auto* const number = std::get_if<std::int64_t>(&value)) {
            arguments.set(std::string(name), static_cast<double>(*number));
        } else if (const auto* const inner = std::get_if<Message>(&value)) {
            arguments.set(std::string(name), emscripten::val(valueOf(*inner)));
        } else {
            arguments.set(std::string(name), *std::get_if<std::string>(&value));
        }
    }
    auto object = emscripten::val::object();
    object.set("code", std::string(message.code));
    object.set("arguments", arguments);
    return MessageValue(object);
}

inline MessageValue valueIfAny(const std::optional<Message>& message) {
    return message ? valueOf(*message) : noMessage();
}

inline MessageValues valuesOf(const std::vector<Message>& messages) {
    auto list = emscripten::val::array();
    for (std::size_t index = 0; index < messages.size(); ++index) {
        list.set(index, emscripten::val(valueOf(messages[index])));
    }
    return MessageValues(list);
}

} // namespace twenty48::web

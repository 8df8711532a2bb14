#pragma once

#include <emscripten/bind.h>

#include <vector>

namespace twenty48::web {

// Stands for `Item[]` in the generated types.
template <typename Item> struct List : emscripten::val {
    explicit List(const emscripten::val& array) : emscripten::val(array) {}
};

// A value_object with two more kinds of field. Embind alone would make BigInts and handles of them.
template <typename Owner> struct PlainObject : emscripten::value_object<Owner> {
    explicit PlainObject(const char* name) : emscripten::value_object<Owner>(name) {
        emscripten::register_type<List<Owner>>((std::string(name) + "[]").c_str());
    }

    template <std::int64_t Owner::* Member> PlainObject& number(const char* name) {
        this->field(
            name, +[](const Owner& owner) { return static_cast<double>(owner.*Member); },
            +[](Owner& owner, double value) { owner.*Member = static_cast<std::int64_t>(value); });
        return *this;
    }

    template <typename Item, std::vector<Item> Owner::* Member> PlainObject& list(const char* name) {
        this->field(
            name, +[](const Owner& owner) { return List<Item>(emscripten::val::array(owner.*Member)); },
            +[](Owner& owner, const List<Item>& items) { owner.*Member = emscripten::vecFromJSArray<Item>(items); });
        return *this;
    }
};

} // namespace twenty48::web

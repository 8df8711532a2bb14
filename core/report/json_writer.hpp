#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48::json {

// One JSON value, held as its text. Build objects with Object, and arrays from a vector.
class Value {
public:
    Value(std::nullopt_t /*null*/) : text_("null") {}
    Value(bool flag) : text_(flag ? "true" : "false") {}
    Value(std::integral auto number) : text_(std::to_string(number)) {}
    // Ten significant digits. Infinities and NaN, which JSON lacks, become null.
    Value(double number);
    Value(std::string_view text);
    Value(const char* text) : Value(std::string_view(text)) {}
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const std::vector<Value>& items);
    template <typename T> Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value(std::nullopt)) {}

    const std::string& text() const { return text_; }

private:
    friend class Object;
    Value() = default;

    std::string text_;
};

class Object : public Value {
public:
    Object() { text_ = "{}"; }

    Object& add(std::string_view name, const Value& value);
};

} // namespace twenty48::json

#include "report/json_writer.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace twenty48::json {

Value::Value(double number) : text_("null") {
    if (std::isfinite(number)) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.10g", number);
        text_ = digits.data();
    }
}

Value::Value(std::string_view text) : text_("\"") {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < ' ') {
            text_ += {'\\', 'u', '0', '0', hexDigits[byte >> 4], hexDigits[byte & 15]};
        } else if (character == '"' || character == '\\') {
            text_ += {'\\', character};
        } else {
            text_ += character;
        }
    }
    text_ += '"';
}

Value::Value(const std::vector<Value>& items) : text_("[") {
    for (const Value& item : items) {
        text_ += text_.size() > 1 ? "," : "";
        text_ += item.text_;
    }
    text_ += ']';
}

Object& Object::add(std::string_view name, const Value& value) {
    text_.pop_back();
    text_ += text_.size() > 1 ? "," : "";
    text_.append(Value(name).text()).append(":").append(value.text()).append("}");
    return *this;
}

} // namespace twenty48::json

#include "report/json.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace twenty48 {
namespace {

void roundFractions(Json& value) {
    if (value.is_structured()) {
        for (Json& item : value) {
            roundFractions(item);
        }
    } else if (value.is_number_float() && std::isfinite(value.get<double>())) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.10g", value.get<double>());
        value = Json::parse(digits.data(), nullptr, /*allow_exceptions=*/false);
    }
}

} // namespace

std::string jsonText(Json value) {
    roundFractions(value);
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace twenty48

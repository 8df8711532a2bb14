#include "engine/rating.hpp"

#include "rules/notation.hpp"

namespace twenty48 {
namespace {

constexpr std::uint32_t million = 1'000'000;

std::string_view takeField(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
    return field;
}

std::optional<std::uint32_t> numberUpTo(std::string_view text, std::uint32_t highest) {
    const auto number = parseSeed(text);
    return number && *number <= highest ? std::optional(*number) : std::nullopt;
}

} // namespace

std::string encodeRating(const Rating& rating) {
    std::string text = std::to_string(rating.milestone);
    for (const auto& move : rating.moves) {
        text += move && move->isExact ? " =" : " ";
        text += move ? std::to_string(millionths(move->chance)) : "-";
    }
    return rating.baseline < 1 ? text + " " + std::to_string(millionths(rating.baseline)) : text;
}

Result<Rating> decodeRating(std::string_view text) {
    const Error malformed{"engine.notRating"};
    const auto milestone = numberUpTo(takeField(text), largestExponent);
    if (!milestone || *milestone < firstGoal) {
        return malformed;
    }
    Rating rating{.milestone = static_cast<Exponent>(*milestone), .moves = {}};
    for (auto& move : rating.moves) {
        const std::string_view field = takeField(text);
        if (field == "-") {
            continue;
        }
        const bool isExact = field.starts_with('=');
        const auto chance = numberUpTo(field.substr(isExact ? 1 : 0), million);
        if (!chance) {
            return malformed;
        }
        move = {.chance = static_cast<double>(*chance) / million, .isExact = isExact};
    }
    const auto baseline = text.empty() ? std::optional(million) : numberUpTo(text, million);
    if (baseline.value_or(0) == 0) {
        return malformed;
    }
    rating.baseline = static_cast<double>(*baseline) / million;
    return rating;
}

} // namespace twenty48

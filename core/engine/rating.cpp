#include "engine/rating.hpp"

#include "formats/text.hpp"
#include "rules/notation.hpp"

namespace twenty48 {
namespace {

constexpr std::uint32_t million = 1'000'000;

std::uint32_t millionths(double share) {
    return static_cast<std::uint32_t>(((2 * std::clamp(share, 0.0, 1.0) * million) + 1) / 2);
}

std::optional<std::uint32_t> numberUpTo(std::string_view text, std::uint32_t highest) {
    const auto number = parseSeed(text);
    return number && *number <= highest ? std::optional(*number) : std::nullopt;
}

} // namespace

std::optional<Direction> Rating::best() const {
    const auto found = std::max_element(moves.begin(), moves.end());
    return *found ? std::optional(allDirections[found - moves.begin()]) : std::nullopt;
}

double Rating::chance() const {
    const auto direction = best();
    return direction ? of(*direction)->chance : 0;
}

double Rating::costOf(Direction direction) const {
    return of(direction) ? twenty48::costOf(of(*best())->outlook, of(direction)->outlook) : 0;
}

double costOf(double outlook, double lowerOutlook) {
    return lowerOutlook < outlook ? 1 - ((lowerOutlook * (1 - outlook)) / (outlook * (1 - lowerOutlook))) : 0;
}

double roundedShare(double share) {
    return static_cast<double>(millionths(share)) / million;
}

std::string encodeRating(const Rating& rating) {
    std::string text = std::to_string(rating.milestone);
    for (const auto& move : rating.moves) {
        text += ' ';
        text += move ? std::to_string(millionths(move->chance)) + "/" + std::to_string(millionths(move->outlook)) : "-";
    }
    return text;
}

Result<Rating> decodeRating(std::string_view text) {
    const Error malformed{"engine.notRating"};
    const auto milestone = numberUpTo(takeUntil(text, ' '), largestExponent + 1);
    if (!milestone || *milestone < winningExponent) {
        return malformed;
    }
    Rating rating{.milestone = static_cast<Exponent>(*milestone), .moves = {}};
    for (auto& move : rating.moves) {
        std::string_view field = takeUntil(text, ' ');
        if (field == "-") {
            continue;
        }
        const auto chance = numberUpTo(takeUntil(field, '/'), million);
        const auto outlook = numberUpTo(field, million);
        if (!chance || !outlook) {
            return malformed;
        }
        move = {.chance = static_cast<double>(*chance) / million, .outlook = static_cast<double>(*outlook) / million};
    }
    return text.empty() ? Result<Rating>(rating) : malformed;
}

} // namespace twenty48

#include "engine/rating.hpp"

#include "rules/notation.hpp"
#include "rules/slide.hpp"

namespace twenty48 {
namespace {

constexpr std::uint32_t million = 1'000'000;

std::uint32_t millionths(double share) {
    return static_cast<std::uint32_t>(((2 * std::clamp(share, 0.0, 1.0) * million) + 1) / 2);
}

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

std::optional<Direction> Rating::best() const {
    const auto found = std::max_element(moves.begin(), moves.end());
    return *found ? std::optional(allDirections[found - moves.begin()]) : std::nullopt;
}

double Rating::chance() const {
    const auto direction = best();
    return direction ? of(*direction)->chance : 0;
}

Exponent milestoneOf(const Board& board) {
    const Exponent largest =
        std::max(slide(board, Direction::Up).board.largest(), slide(board, Direction::Left).board.largest());
    return std::max(firstGoal, static_cast<Exponent>(largest + 1));
}

double roundedShare(double share) {
    return static_cast<double>(millionths(share)) / million;
}

std::string encodeRating(const Rating& rating) {
    std::string text = std::to_string(rating.milestone);
    for (const auto& move : rating.moves) {
        text += ' ';
        text += move ? std::to_string(millionths(move->chance)) : "-";
    }
    return text;
}

Result<Rating> decodeRating(std::string_view text) {
    const Error malformed{"engine.notRating"};
    const auto milestone = numberUpTo(takeField(text), largestExponent + 1);
    if (!milestone || *milestone < firstGoal) {
        return malformed;
    }
    Rating rating{.milestone = static_cast<Exponent>(*milestone), .moves = {}};
    for (auto& move : rating.moves) {
        const std::string_view field = takeField(text);
        if (field == "-") {
            continue;
        }
        const auto chance = numberUpTo(field, million);
        if (!chance) {
            return malformed;
        }
        move = {.chance = static_cast<double>(*chance) / million};
    }
    return text.empty() ? Result<Rating>(rating) : malformed;
}

} // namespace twenty48

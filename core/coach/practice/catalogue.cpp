#include "coach/practice/catalogue.hpp"

#include "rules/notation.hpp"

namespace twenty48::practice {
namespace {

constexpr int mostMoves = 99;

std::string_view takeUpTo(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

template <typename Kind> std::optional<Kind> named(const auto& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Kind>(found - names.begin()));
}

bool addLine(Catalogue& catalogue, std::string_view line) {
    const std::string_view kind = takeUpTo(' ', line);
    const std::string_view topic = takeUpTo(' ', line);
    const auto figure = parseSeed(takeUpTo(' ', line));
    const auto board = parseBoardCode(takeUpTo(' ', line));
    if (!figure || !board || *figure == 0 || *figure > mostMoves) {
        return false;
    }
    const auto number = static_cast<int>(*figure);
    if (const auto goal = named<Goal>(goalNames, topic); kind == "scenario" && goal && line.empty()) {
        catalogue.scenarios.push_back({.goal = *goal, .moveLimit = number, .board = *board});
        return true;
    }
    const auto theme = named<Theme>(themeNames, topic);
    const auto best = parseDirection(line);
    if (kind != "drill" || !theme || !best || number > levelCount) {
        return false;
    }
    catalogue.drills.push_back({.theme = *theme, .level = number, .board = *board, .best = *best});
    return true;
}

std::string lineOf(std::string_view kind, std::string_view topic, int number, const Board& board) {
    return std::string(kind) + ' ' + std::string(topic) + ' ' + std::to_string(number) + ' ' + boardCode(board);
}

} // namespace

std::string encodeCatalogue(const Catalogue& catalogue) {
    std::string text;
    for (const auto& [theme, level, board, best] : catalogue.drills) {
        text += lineOf("drill", themeNames[static_cast<std::size_t>(theme)], level, board);
        text += ' ' + std::string(nameOf(best)) + '\n';
    }
    for (const auto& [goal, moveLimit, board] : catalogue.scenarios) {
        text += lineOf("scenario", goalNames[static_cast<std::size_t>(goal)], moveLimit, board) + '\n';
    }
    return text;
}

std::optional<Catalogue> decodeCatalogue(std::string_view text) {
    Catalogue catalogue;
    while (!text.empty()) {
        std::string_view line = takeUpTo('\n', text);
        // Git may check the file out with Windows line endings.
        if (!addLine(catalogue, takeUpTo('\r', line))) {
            return std::nullopt;
        }
    }
    return catalogue;
}

} // namespace twenty48::practice

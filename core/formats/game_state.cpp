#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

#include <nlohmann/json.hpp>

// The JSON that the original game keeps in localStorage. Parsing and freeing a value do not recurse, but copying one
// does, so none is copied.
namespace twenty48::formats {
namespace {

using nlohmann::json;

constexpr std::size_t none = std::string_view::npos;

// The object that has a grid, among whatever else the text holds.
struct Place {
    std::size_t start = 0;
    // None when the text ends first.
    std::size_t end = none;
    // What stands for a quotation mark in it: a console writes \" or ', a spreadsheet "", and JavaScript nothing.
    std::string quotation;
};

// The first brace, going forwards or backwards, that has no partner on the way there.
std::size_t unmatchedBrace(std::string_view text, std::size_t from, char brace) {
    std::size_t depth = 0;
    for (std::size_t at = from; at < text.size(); at = brace == '}' ? at + 1 : at - 1) {
        if (text[at] == brace && depth-- == 0) {
            return at;
        }
        depth += text[at] != brace && contains("{}", text[at]) ? 1 : 0;
    }
    return none;
}

std::optional<Place> findSavedGame(std::string_view text) {
    constexpr std::string_view key = "grid";
    for (std::size_t at = text.find(key, 1); at != none; at = text.find(key, at + 1)) {
        const std::string_view after = text.substr(at + key.size());
        const std::string_view quotation = after.substr(0, after.find_first_not_of("\\\"'"));
        const std::size_t value = after.find_first_not_of(" \t\n:", quotation.size());
        if (isLetterOrDigit(text[at - 1]) || value == none || after[value] != '{') {
            continue;
        }
        const std::size_t start = unmatchedBrace(text, at, '{');
        if (start != none) {
            return Place{.start = start, .end = unmatchedBrace(text, at, '}'), .quotation = std::string(quotation)};
        }
    }
    return std::nullopt;
}

std::string withKeysQuoted(std::string_view object) {
    std::string quoted;
    for (std::size_t colon = object.find(':'); colon != none; colon = object.find(':')) {
        const std::size_t key = object.find_last_of("{, \t\n", colon) + 1;
        quoted.append(object.substr(0, key)).append("\"").append(object.substr(key, colon - key)).append("\":");
        object.remove_prefix(colon + 1);
    }
    return quoted.append(object);
}

const json& memberOf(const json& object, const char* key) {
    static const json missing;
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

// Empty unless it is a whole number or a string.
std::string textOf(const json& value) {
    if (const auto* const text = value.get_ptr<const json::string_t*>()) {
        return *text;
    }
    const double number = value.is_number() ? value.get<double>() : 0.5;
    const bool isWhole = std::abs(number) < 1e9 && number == static_cast<int>(number);
    return isWhole ? std::to_string(static_cast<int>(number)) : "";
}

Error faultIn(const std::string& place, Message cause) {
    return {"read.inSavedGame", {{"place", place}, {"cause", std::move(cause)}}};
}

Result<Exponent> readCell(const json& cell, std::size_t column, std::size_t row) {
    if (cell.is_null()) {
        return Exponent{0};
    }
    if (!cell.is_object()) {
        return Error{"read.savedCell"};
    }
    const json& position = cell.contains("position") ? memberOf(cell, "position") : cell;
    const std::string x = textOf(memberOf(position, "x"));
    const std::string y = textOf(memberOf(position, "y"));
    if ((!x.empty() && x != std::to_string(column)) || (!y.empty() && y != std::to_string(row))) {
        return Error{"read.savedPosition", {{"x", quote(x)}, {"y", quote(y)}}};
    }
    const std::string value = textOf(memberOf(cell, "value"));
    if (!isValue(value) || numberIn(value) == 0U) {
        return value.empty() ? Error{"read.savedNoValue"} : Error{"read.savedValue", {{"text", quote(value)}}};
    }
    return *exponentOf(*numberIn(value));
}

std::string indexed(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index) + "]";
}

Result<Board> readColumns(const json& columns) {
    if (columns.size() > boardSide) {
        return faultIn("cells", {"read.savedColumns"});
    }
    Board board;
    for (std::size_t column = 0; column < boardSide; ++column) {
        const std::string place = indexed("cells", column);
        if (column == columns.size() || !columns[column].is_array()) {
            return faultIn(place, {"read.savedColumn"});
        }
        const json& cells = columns[column];
        if (cells.size() > boardSide) {
            return faultIn(place, {"read.savedLongColumn"});
        }
        for (std::size_t row = 0; row < boardSide; ++row) {
            const auto exponent = row < cells.size() ? readCell(cells[row], column, row) : Error{"read.savedMissing"};
            if (!exponent) {
                return faultIn(indexed(place, row), exponent.error());
            }
            board.cells[(row * boardSide) + column] = *exponent;
        }
    }
    return checkTileSum(board);
}

Result<Board> readSavedGame(std::string_view text, const Place& place) {
    if (place.end == none) {
        return Error{"read.savedCutShort"};
    }
    const std::string_view object = text.substr(place.start, place.end + 1 - place.start);
    const json game = json::parse(
        place.quotation.empty() ? withKeysQuoted(object) : replaced(object, place.quotation, "\""), nullptr, false);
    if (game.is_discarded()) {
        return atLine(lineAt(text, place.start), {"read.savedSyntax"});
    }
    const json& grid = memberOf(game, "grid");
    if (const auto size = numberIn(textOf(memberOf(grid, "size"))); size > 0U && size != std::uint32_t{boardSide}) {
        return Error{"read.savedSize", {{"side", *size}}};
    }
    const json& columns = memberOf(grid, "cells");
    return columns.is_array() ? readColumns(columns) : Error{"read.savedNoCells"};
}

} // namespace

Reading<BoardReading> takeSavedGame(std::string& text) {
    std::optional<Board> first;
    while (const auto place = findSavedGame(text)) {
        const auto board = readSavedGame(text, *place);
        if (!board) {
            return board.error();
        }
        if (first && *first != *board) {
            return atLine(lineAt(text, place->start), {"read.secondBoard"});
        }
        first = *board;
        for (std::size_t at = place->start; at <= place->end; ++at) {
            text[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
    return first ? Reading<BoardReading>(readAs(Form::SavedGame, *first)) : std::nullopt;
}

} // namespace twenty48::formats

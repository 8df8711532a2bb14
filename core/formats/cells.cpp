#include "formats/cells.hpp"

#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

constexpr std::string_view padding = " \t\"'<>*[]";

char32_t plainCharacter(char32_t character) {
    struct Lookalikes {
        std::u16string_view fancy;
        char plain;
    };
    constexpr std::array<Lookalikes, 7> table{{{u"\u00a0\u2007\u2009\u202f\u3000", ' '},
                                               {u"‐‑–—−─━═", '-'},
                                               {u"│┃║¦", '|'},
                                               {u"·•", '.'},
                                               {u"“”", '"'},
                                               {u"‘’", '\''},
                                               {u"，", ','}}};
    for (const Lookalikes& entry : table) {
        if (std::ranges::find(entry.fancy, character) != entry.fancy.end()) {
            return entry.plain;
        }
    }
    const bool isBoxCorner = character >= 0x2500 && character <= 0x257f;
    return isBoxCorner ? '+' : character;
}

// Whether the mark stands inside a tile's value. The last three digits of a tile from 1024 up are never a tile or
// an exponent themselves, so this holds even where the same mark parts the cells.
bool groupsDigits(std::string_view text, std::size_t mark) {
    if (mark == 0 || !contains(",. '", text[mark])) {
        return false;
    }
    const std::size_t start = text.find_last_not_of(decimalDigits, mark - 1) + 1;
    const std::size_t end = std::min(text.size(), text.find_first_not_of(decimalDigits, mark + 1));
    if (start == mark || end != mark + 4) {
        return false;
    }
    const auto value = numberIn(std::string(text.substr(start, mark - start)) + std::string(text.substr(mark + 1, 3)));
    return value >= 1024U && exponentOf(*value);
}

std::vector<std::string_view> spacedCellsOf(std::string_view line) {
    std::vector<std::string_view> cells;
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        line.remove_prefix(std::min(line.size(), word.size() + 1));
        if (word == "\"\"" || !trim(word, padding).empty()) {
            cells.push_back(trim(word, padding));
        }
    }
    return cells;
}

} // namespace

std::string plainText(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (character != 0x200b) {
            appendCharacter(plain, plainCharacter(character));
        }
    }
    std::string ungrouped;
    for (std::size_t index = 0; index < plain.size(); ++index) {
        if (!groupsDigits(plain, index)) {
            ungrouped += plain[index];
        }
    }
    return ungrouped;
}

char separatorOf(std::string_view line) {
    // Tabs that only indent or align four filled cells count as spaces.
    const auto spaced = spacedCellsOf(line);
    if (spaced.size() == boardSide &&
        std::ranges::all_of(spaced, [](auto cell) { return numberIn(cell).has_value(); })) {
        return ' ';
    }
    for (const char separator : {'|', ';', '\t', ','}) {
        const bool onlyPadsCommas = separator == '\t' && std::ranges::count(line, ',') >= boardSide - 1;
        if (contains(line, separator) && !onlyPadsCommas) {
            return separator;
        }
    }
    return ' ';
}

std::vector<std::string_view> cellsOf(std::string_view line) {
    const char separator = separatorOf(line);
    if (separator == ' ') {
        return spacedCellsOf(line);
    }
    auto cells = split(line, separator);
    for (std::string_view& cell : cells) {
        cell = trim(cell, padding);
    }
    return cells;
}

std::optional<std::uint32_t> numberIn(std::string_view cell) {
    for (const std::string_view empty : {"", ".", "-", "_", "null", "None", "empty"}) {
        if (cell == empty) {
            return 0;
        }
    }
    for (const std::string_view noFraction : {".0", ".00", ",0", ",00"}) {
        if (cell.ends_with(noFraction) && cell.size() > noFraction.size()) {
            cell.remove_suffix(noFraction.size());
            break;
        }
    }
    if (cell.size() > 9 || !consistsOf(cell, decimalDigits)) {
        return std::nullopt;
    }
    std::uint32_t number = 0;
    for (const char digit : cell) {
        number = (number * 10) + static_cast<std::uint32_t>(digit - '0');
    }
    return number;
}

std::optional<Exponent> exponentOf(std::uint32_t value) {
    for (Exponent exponent = 0; exponent <= largestExponent; ++exponent) {
        if (tileValue(exponent) == value) {
            return exponent;
        }
    }
    return std::nullopt;
}

} // namespace twenty48::formats

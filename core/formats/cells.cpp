#include "formats/cells.hpp"

#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

constexpr std::string_view spaces = " \t\n";
constexpr std::string_view padding = " \t\n\"'`<>*[]()\\";
constexpr std::size_t side = boardSide;

Cells spacedCellsOf(std::string_view text) {
    Cells cells;
    for (const std::string_view word : piecesOf(text, spaces)) {
        if (word == "\"\"" || word == "''" || !trim(word, padding).empty()) {
            cells.push_back(trim(word, padding));
        }
    }
    return cells;
}

// [2][4][ ][8], or nothing.
Cells boxedCellsOf(std::string_view text) {
    Cells cells = split(text, ']');
    if (cells.size() != side + 1 || !trim(cells.back(), padding).empty()) {
        return {};
    }
    cells.pop_back();
    for (std::string_view& cell : cells) {
        const bool isBox = trim(cell, " \t>").starts_with('[');
        cell = trim(cell, padding);
        if (!isBox || !isNumber(cell)) {
            return {};
        }
    }
    return cells;
}

char separatorOf(std::string_view text) {
    for (const char separator : {'|', ';', '\t', ','}) {
        const bool onlyPadsCommas = separator == '\t' && std::ranges::count(text, ',') >= boardSide - 1;
        if (contains(text, separator) && !onlyPadsCommas) {
            return separator;
        }
    }
    return std::ranges::count(text, '&') == boardSide - 1 ? '&' : ' ';
}

std::optional<std::uint32_t> wholeNumber(std::string_view digits) {
    if (digits.empty() || digits.size() > 9 || !consistsOf(digits, decimalDigits)) {
        return std::nullopt;
    }
    std::uint32_t number = 0;
    for (const char digit : digits) {
        number = (number * 10) + static_cast<std::uint32_t>(digit - '0');
    }
    return number;
}

// The decimal times a power of ten, if that is whole. Digits are moved and never rounded, so 2.05E+03 is no tile.
std::optional<std::uint32_t> scaled(std::string_view decimal, std::size_t power) {
    const std::size_t point = std::min(decimal.size(), decimal.find_first_of(".,"));
    std::string fraction(decimal.substr(std::min(decimal.size(), point + 1)));
    fraction.append(power, '0');
    if (point == 0 || !consistsOf(std::string_view(fraction).substr(power), "0")) {
        return std::nullopt;
    }
    return wholeNumber(std::string(decimal.substr(0, point)) + fraction.substr(0, power));
}

// People write 65536 as 64k, 65k, 66k or 65.5k.
std::optional<std::uint32_t> tileInThousands(std::string_view thousands) {
    const auto written = scaled(thousands, 3);
    for (std::uint32_t tile = 1024; written && tile <= tileValue(largestExponent); tile *= 2) {
        const std::uint32_t unit = *written % 1000 == 0 ? 1000 : *written % 100 == 0 ? 100 : 1;
        if (*written == tile / 1024 * 1000 || *written == tile / unit * unit ||
            *written == (tile + (unit / 2)) / unit * unit) {
            return tile;
        }
    }
    return written;
}

} // namespace

Cells Row::filled() const {
    Cells kept = cells;
    std::erase(kept, "");
    return kept;
}

Row rowOf(std::string_view text) {
    if (Cells boxed = boxedCellsOf(text); !boxed.empty()) {
        return {.cells = std::move(boxed), .separator = '|', .isBordered = true};
    }
    Row row{.cells = {}, .separator = separatorOf(text)};
    if (row.separator == ' ') {
        row.cells = spacedCellsOf(text);
        return row;
    }
    for (const std::string_view cell : split(text, row.separator)) {
        row.cells.push_back(trim(cell, padding));
    }
    // The separator may only end or frame a row that is parted another way, as in "2 4 0 0;".
    if (const Cells filled = row.filled(); filled.size() == 1) {
        if (Row inner = rowOf(filled.front()); inner.cells.size() >= side) {
            return inner;
        }
    }
    if (row.separator == '\t' && !std::ranges::all_of(row.cells, isNumber)) {
        if (Cells spaced = spacedCellsOf(text); spaced.size() == side && std::ranges::all_of(spaced, isNumber)) {
            return {.cells = std::move(spaced)};
        }
    }
    row.isBordered = row.hasBars() && row.cells.size() > side && row.cells.front().empty() && row.cells.back().empty();
    if (row.isBordered) {
        row.cells = {row.cells.begin() + 1, row.cells.end() - 1};
    }
    return row;
}

bool isEmptyMark(std::string_view cell) {
    return !cell.empty() && contains(".-_", cell.front()) && consistsOf(cell, cell.substr(0, 1));
}

std::optional<std::uint32_t> numberIn(std::string_view cell) {
    constexpr std::array<std::string_view, 8> empties{"", "null", "None", "nil", "empty", "NaN", "nan", "NA"};
    if (isEmptyMark(cell) || std::ranges::find(empties, cell) != empties.end()) {
        return 0;
    }
    cell = trim(cell, "_");
    if (cell.ends_with('k') || cell.ends_with('K')) {
        return tileInThousands(cell.substr(0, cell.size() - 1));
    }
    if (cell.starts_with("2^")) {
        const auto exponent = wholeNumber(cell.substr(2));
        return exponent > 0U && exponent <= std::uint32_t{largestExponent} ? std::optional(1U << *exponent)
                                                                           : std::nullopt;
    }
    const std::size_t letter = cell.find_first_of("eE");
    if (letter == std::string_view::npos) {
        return scaled(cell, 0);
    }
    // Only with its sign, as programs write it, since 2e00 is a row of a board code.
    const auto power = cell.substr(letter + 1).starts_with('+') ? wholeNumber(cell.substr(letter + 2)) : std::nullopt;
    return power && *power < 9 ? scaled(cell.substr(0, letter), *power) : std::nullopt;
}

std::optional<Exponent> exponentOf(std::uint32_t value) {
    for (Exponent exponent = 0; exponent <= largestExponent; ++exponent) {
        if (tileValue(exponent) == value) {
            return exponent;
        }
    }
    return std::nullopt;
}

bool isNumber(std::string_view cell) {
    return numberIn(cell).has_value();
}

bool isValue(std::string_view cell) {
    const auto number = numberIn(cell);
    return number && exponentOf(*number);
}

bool isExponent(std::string_view cell) {
    const auto number = numberIn(cell);
    return number && *number <= largestExponent && !contains(cell, '^');
}

bool couldBeTile(std::string_view cell) {
    return isValue(cell) || isExponent(cell);
}

} // namespace twenty48::formats

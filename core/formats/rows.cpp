#include "formats/rows.hpp"

#include "formats/readers.hpp"
#include "formats/table.hpp"
#include "formats/text.hpp"

#include <functional>
#include <span>

namespace twenty48::formats {
namespace {

constexpr std::size_t side = boardSide;

std::size_t countOf(std::span<const Line> lines, Kind kind) {
    return static_cast<std::size_t>(std::ranges::count(lines, kind, &Line::kind));
}

bool isTiles(const Line& line) {
    return line.kind == Kind::Tiles;
}

// A number by itself is a title above the rows and a score below them, unless it could be what is left of a row.
void placeLoneNumbers(Lines& lines) {
    const auto first = std::ranges::find_if(lines, isTiles);
    if (first == lines.end()) {
        const bool isColumn = std::ranges::count_if(lines, [](const Line& line) {
                                  return line.kind == Kind::Lone && couldBeTile(line.filled().front());
                              }) > 2;
        for (Line& line : lines) {
            line.kind = line.kind == Kind::Lone && isColumn ? Kind::Tiles : line.kind;
        }
        return;
    }
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->kind != Kind::Lone) {
            continue;
        }
        const std::string_view number = line->filled().front();
        if (!couldBeTile(number) || isEmptyMark(number) || first->isBordered || (line < first && number == "2048")) {
            line->kind = Kind::Words;
        } else {
            line->kind = line < first ? Kind::Doubtful : Kind::Tiles;
            line->separator = first->separator;
        }
    }
}

// A first row of 1 2 3 4 is the columns' numbers, or four exponents.
std::optional<Error> dropHeader(Lines& lines) {
    const auto header = std::ranges::find_if(lines, isTiles);
    if (header == lines.end() || !isIndex(header->filled())) {
        return std::nullopt;
    }
    const std::span<const Line> rest(header + 1, lines.end());
    const auto everyCell = [&](bool (*test)(std::string_view)) {
        return std::ranges::all_of(rest,
                                   [&](auto& line) { return !isTiles(line) || std::ranges::all_of(line.cells, test); });
    };
    if (countOf(rest, Kind::Tiles) >= side || !everyCell(isExponent)) {
        std::for_each(lines.begin(), header + 1, [](Line& line) { line.kind = Kind::Words; });
        return std::nullopt;
    }
    // A spreadsheet leaves out an empty last row.
    const bool mayLackRow = everyCell(isValue) && !everyCell([](std::string_view cell) { return !cell.empty(); });
    if (countOf(rest, Kind::Tiles) + countOf(rest, Kind::Blank) >= side || (mayLackRow && !header->isBordered)) {
        return atLine(header->line, {"read.unclearHeader"});
    }
    return std::nullopt;
}

// While the board lacks a row, a doubtful line that is parted like the rows is one, so that its fault is reported.
void adoptDoubtful(Lines& lines) {
    const auto first = std::ranges::find_if(lines, isTiles);
    const char separator = first == lines.end() ? char{} : first->separator;
    if (separator == 0 && countOf(lines, Kind::Doubtful) < side) {
        return;
    }
    for (Line& line : lines) {
        if (line.kind == Kind::Doubtful && (separator == 0 || line.separator == separator)) {
            line.kind = Kind::Tiles;
        }
    }
}

// Blank lines make up the four rows. With more of them than that takes, the board is only clear when they stand
// together.
std::optional<Error> adoptBlanks(Lines& lines) {
    std::size_t wanted = side - std::min(side, countOf(lines, Kind::Tiles));
    const std::size_t blanks = countOf(lines, Kind::Blank);
    if (wanted == 0 || (wanted == side && blanks < side)) {
        return std::nullopt;
    }
    const auto first = std::ranges::find(lines, Kind::Blank, &Line::kind);
    const auto last = std::ranges::find(lines.rbegin(), lines.rend(), Kind::Blank, &Line::kind);
    if (blanks > wanted && std::any_of(first, last.base(), isTiles)) {
        return Error{"read.unclearRows", {{"first", first->line}, {"last", last->line}}};
    }
    for (Line& line : lines) {
        if (line.kind == Kind::Blank && wanted > 0) {
            line.kind = Kind::Tiles;
            --wanted;
        }
    }
    return std::nullopt;
}

bool isWholeBoard(std::span<const Line> lines) {
    const std::size_t rows = countOf(lines, Kind::Tiles);
    return rows == side || (rows == 1 && std::ranges::find_if(lines, isTiles)->cells.size() >= cellCount);
}

std::optional<Error> checkAmongRows(const Lines& lines) {
    const auto first = std::ranges::find_if(lines, isTiles);
    const auto last = std::ranges::find_if(lines.rbegin(), lines.rend(), isTiles);
    for (auto line = first; line < last.base(); ++line) {
        if (line->kind == Kind::Words || line->kind == Kind::Doubtful) {
            const auto next = std::find_if(line, lines.end(), isTiles);
            const auto end = std::find_if(next, lines.end(), [](const Line& each) { return each.kind == Kind::Words; });
            if (isWholeBoard({first, line}) && isWholeBoard({next, end})) {
                return atLine(next->line, {"read.secondBoard"});
            }
            const Cells filled = line->filled();
            const auto word = std::ranges::find_if_not(filled, couldBeTile);
            return atLine(line->line, {"read.amongRows", {{"text", quote(word == filled.end() ? filled[0] : *word)}}});
        }
    }
    return std::nullopt;
}

} // namespace

Result<Lines> chooseRows(Lines lines) {
    placeLoneNumbers(lines);
    if (const auto error = dropHeader(lines)) {
        return *error;
    }
    if (countOf(lines, Kind::Tiles) < side && !isWholeBoard(lines)) {
        adoptDoubtful(lines);
        if (const auto error = adoptBlanks(lines)) {
            return *error;
        }
    }
    if (const auto error = checkAmongRows(lines)) {
        return *error;
    }
    std::erase_if(lines, std::not_fn(isTiles));
    return lines;
}

} // namespace twenty48::formats

#include "formats/table.hpp"

#include "formats/text.hpp"

#include <span>

namespace twenty48::formats {
namespace {

constexpr std::size_t side = boardSide;

using Run = std::span<Line>;

// The longest stretches of neighbouring lines that pass the test.
std::vector<Run> runsOf(Lines& lines, bool (*test)(const Line&)) {
    std::vector<Run> runs;
    for (auto start = lines.begin(); start != lines.end();) {
        start = std::find_if(start, lines.end(), test);
        const auto end = std::find_if_not(start, lines.end(), test);
        if (start != end) {
            runs.emplace_back(start, end);
        }
        start = end;
    }
    return runs;
}

bool isNamedRow(const Line& line) {
    return line.cells.size() == side + 1 && !isNumber(line.cells.front()) &&
           std::all_of(line.cells.begin() + 1, line.cells.end(), isNumber);
}

// "A,2,4,," four times over, perhaps under a title or the columns' numbers.
void dropRowNames(Lines& lines) {
    for (Run run : runsOf(lines, isNamedRow)) {
        for (; run.size() > side; run = run.subspan(1)) {
            const Cells filled = run.front().filled();
            if (filled.size() > 1 && !isIndex({filled.begin() + 1, filled.end()})) {
                break;
            }
            run.front().kind = Kind::Words;
        }
        for (Line& line : run.size() == side ? run : Run{}) {
            line.cells.erase(line.cells.begin());
            line.kind = Kind::Tiles;
        }
    }
}

bool isDashes(const Line& line) {
    return std::ranges::all_of(line.cells, [](auto cell) { return contains(cell, '-') && consistsOf(cell, "-: "); });
}

// The second line of a Markdown table is dashes. The header above it is the first row when only three follow.
void readMarkdown(Lines& lines) {
    for (const Run table : runsOf(lines, [](const Line& line) { return line.hasBars(); })) {
        const bool hasOtherRule =
            std::ranges::any_of(table.subspan(std::min<std::size_t>(2, table.size())),
                                [](auto& line) { return isDashes(line) && line.cells.front().size() > 1; });
        if (table.size() <= side || table.size() > side + 2 || !isDashes(table[1]) || hasOtherRule) {
            continue;
        }
        table[1].kind = Kind::Rule;
        const bool hasHeader = table.size() == side + 2;
        if (hasHeader && table[0].kind != Kind::Tiles) {
            table[0].kind = Kind::Rule;
        }
        for (Line& line : table) {
            line.kind = line.kind == Kind::Blank ? Kind::Tiles : line.kind;
        }
    }
}

// How the rows with tiles write an empty cell.
struct Style {
    char separator = 0;
    bool hasEmptyCell = false;
    Cells marks;

    bool uses(std::string_view mark) const {
        // Underscores pad a cell to its width.
        return std::ranges::any_of(marks,
                                   [&](auto used) { return used == mark || (used[0] == '_' && mark[0] == '_'); });
    }
};

Style styleOf(const Lines& lines) {
    Style style;
    for (const Line& line : lines) {
        if (line.kind != Kind::Tiles) {
            continue;
        }
        style.separator = line.separator;
        for (const std::string_view cell : line.cells) {
            style.hasEmptyCell |= numberIn(cell) == 0U;
            if (isEmptyMark(cell) && !style.uses(cell)) {
                style.marks.push_back(cell);
            }
        }
    }
    return style;
}

// "__ __ __ __" is an empty row where that is how empty cells are written, and a rule where they are written otherwise.
Kind kindOfMarks(const Line& line, const Style& style) {
    const auto all = [&](auto test) { return std::ranges::all_of(line.cells, test); };
    const bool isLikeRows = style.separator == 0 || line.separator == style.separator;
    if (all([](auto mark) { return mark[0] == '.' || mark == "_"; }) ||
        (isLikeRows && all([&](auto mark) { return style.uses(mark); }))) {
        return Kind::Tiles;
    }
    if (all([](auto mark) { return mark.size() == 1; })) {
        return line.hasBars() || line.cells.size() != side || !isLikeRows ? Kind::Blank : Kind::Tiles;
    }
    const bool couldBeRow = all([](auto mark) { return mark[0] == '_' || mark.size() <= 2; });
    return isLikeRows && couldBeRow && !style.hasEmptyCell ? Kind::Blank : Kind::Rule;
}

// Between a drawing's rules, a row may be several lines tall.
void readBands(Lines& lines) {
    const auto bands = runsOf(lines, [](const Line& line) {
        return line.hasBars() && (line.kind == Kind::Tiles || line.kind == Kind::Blank);
    });
    const auto tilesIn = [](Run band) { return std::ranges::count(band, Kind::Tiles, &Line::kind); };
    if (bands.size() != side || std::ranges::any_of(bands, [&](Run band) { return tilesIn(band) > 1; })) {
        return;
    }
    for (const Run band : bands) {
        if (tilesIn(band) == 0) {
            band.front().kind = Kind::Tiles;
        }
    }
}

} // namespace

void readTableMarks(Lines& lines) {
    dropRowNames(lines);
    readMarkdown(lines);
    const Style style = styleOf(lines);
    for (Line& line : lines) {
        if (line.kind == Kind::Blank && std::ranges::all_of(line.cells, isEmptyMark)) {
            line.kind = kindOfMarks(line, style);
        }
    }
    readBands(lines);
}

bool isIndex(const Cells& cells) {
    const auto countsFrom = [&](std::uint32_t number) {
        return std::ranges::all_of(cells, [&](std::string_view cell) {
            return numberIn(cell) == number++ && !cell.empty() && isDigit(cell.front());
        });
    };
    return cells.size() == side && (countsFrom(0) || countsFrom(1));
}

} // namespace twenty48::formats

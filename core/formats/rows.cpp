#include "formats/rows.hpp"

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

constexpr std::size_t side = boardSide;

enum class Kind : std::uint8_t {
    Numbers,
    // An empty row of the board, or padding.
    SeparatorsAlone,
    // Numbers with a slip of the finger, or a title that is mostly numbers.
    NearlyNumbers,
    Words,
};

Kind kindOf(const Row& row) {
    if (std::ranges::all_of(row.cells, [](auto cell) { return cell.empty() || cell == "-"; }) &&
        (row.hasBars() || std::ranges::all_of(row.cells, &std::string_view::empty))) {
        return Kind::SeparatorsAlone;
    }
    const auto words = std::ranges::count_if(row.cells, [](auto cell) { return !numberIn(cell); });
    if (words == 0) {
        return Kind::Numbers;
    }
    const auto filled = std::ssize(row.cells) - std::ranges::count(row.cells, "");
    const bool isLoneTitle = filled == 1 && !row.hasBars() && !row.cells.front().empty();
    return row.cells.size() >= side && !isLoneTitle && (words == 1 || 2 * words <= filled) ? Kind::NearlyNumbers
                                                                                           : Kind::Words;
}

Rows only(const Rows& rows, Kind kind) {
    Rows kept;
    for (const Row& row : rows) {
        if (kindOf(row) == kind) {
            kept.push_back(row);
        }
    }
    return kept;
}

std::size_t lineAt(std::string_view text, std::size_t index) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, index), '\n'));
}

// The innermost lists. One with a cell or two is a title's or a table's decoration.
Result<Rows> bracketedRows(std::string_view text) {
    Rows rows;
    for (std::size_t open = text.find_first_of("[{"); open != std::string_view::npos;) {
        const std::size_t close = text.find_first_of("[{]}", open + 1);
        if (close == std::string_view::npos || contains("]}", text[close])) {
            const std::string_view inside = trim(text.substr(open + 1, close - open - 1));
            Row row{.line = lineAt(text, open), .cells = cellsOf(inside)};
            if (row.cells.size() % side == 1 && row.cells.back().empty()) {
                row.cells.pop_back();
            }
            if (row.cells.size() > 2 && kindOf(row) != Kind::Words) {
                if (close == std::string_view::npos) {
                    return atLine(row.line, {"read.openList"});
                }
                rows.push_back(std::move(row));
            }
        }
        open = text.find_first_of("[{", close);
    }
    return rows;
}

bool isRule(std::string_view line) {
    return consistsOf(line, " \t-+=|:_\",;") &&
           (contains(line, "--") || contains(line, "==") || contains(line, "___") || contains(line, '+'));
}

// Rows may share a line, as in "2 4 0 0 / 0 0 0 0 / ...".
std::vector<std::string_view> rowsInLine(std::string_view line) {
    for (const char separator : {'/', ';', '|'}) {
        const auto parts = split(line, separator);
        if (parts.size() == side && std::ranges::all_of(parts, [](auto part) { return cellsOf(part).size() > 2; })) {
            return parts;
        }
    }
    return {line};
}

Rows linesAsRows(std::string_view text) {
    Rows rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeUntil(text, '\n');
        if (isRule(line)) {
            continue;
        }
        for (const std::string_view part : rowsInLine(line)) {
            Row row{.line = number, .cells = cellsOf(part), .separator = separatorOf(part)};
            if (kindOf(row) != Kind::SeparatorsAlone || row.cells.size() >= side) {
                rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

// A first line such as "2048 - move 812" is a title, and not a mistyped row, when the rows are parted another way.
void dropNumericTitle(Rows& rows) {
    const Rows numbers = only(rows, Kind::Numbers);
    std::erase_if(rows, [&](const Row& row) {
        return !numbers.empty() && row.line < numbers.front().line && kindOf(row) == Kind::NearlyNumbers &&
               row.separator == ' ' && numbers.front().separator != ' ';
    });
}

// Drops a number that stands alone above the board, such as the title 2048, or a bare score below a table.
void dropLoneNumbers(Rows& rows) {
    const Rows numbers = only(rows, Kind::Numbers);
    const auto isLone = [](const Row& row) { return row.cells.size() == 1; };
    if (numbers.size() < 2) {
        return;
    }
    const std::size_t title = isLone(numbers.front()) && !isLone(numbers[1]) ? numbers.front().line : 0;
    const std::size_t score = isLone(numbers.back()) && numbers[numbers.size() - 2].hasBars() ? numbers.back().line : 0;
    std::erase_if(rows, [&](const Row& row) { return row.line == title || row.line == score; });
}

// Lines of separators alone make up the four rows. With more of them than that takes, the board is only clear
// when they stand together.
Result<Rows> withEmptyRows(const Rows& rows) {
    Rows board;
    std::size_t runs = 0;
    const std::size_t filled = only(rows, Kind::Numbers).size() + only(rows, Kind::NearlyNumbers).size();
    const Rows empty = only(rows, Kind::SeparatorsAlone);
    std::size_t wanted = side - std::min(side, filled);
    bool isInRun = false;
    for (const Row& row : rows) {
        const Kind kind = kindOf(row);
        const bool isEmpty = kind == Kind::SeparatorsAlone;
        runs += isEmpty && !isInRun ? 1 : 0;
        isInRun = isEmpty;
        if (isEmpty ? wanted > 0 : kind != Kind::Words) {
            board.push_back(row);
            wanted -= isEmpty ? 1 : 0;
        }
    }
    if (filled < side && filled + empty.size() > side && runs > 1) {
        return Error{"read.unclearRows", {{"first", empty.front().line}, {"last", empty.back().line}}};
    }
    return board;
}

// Drops a table's outer bars, and a spreadsheet's blank columns beside the board.
void dropMargins(Rows& rows) {
    const auto isWide = [](const Row& row) { return row.cells.size() > side; };
    const auto isBordered = [](const Row& row) {
        return row.hasBars() && row.cells.size() > 2 && row.cells.front().empty() && row.cells.back().empty();
    };
    if (std::ranges::all_of(rows, isBordered) && std::ranges::any_of(rows, isWide)) {
        for (Row& row : rows) {
            row.cells = {row.cells.begin() + 1, row.cells.end() - 1};
        }
        return;
    }
    const auto startsBlank = [](const Row& row) { return row.cells.size() > 1 && row.cells.front().empty(); };
    const auto spillsOver = [&](const Row& row) {
        return isWide(row) &&
               !std::all_of(row.cells.begin() + side, row.cells.end(), [](auto cell) { return cell.empty(); });
    };
    while (rows.size() == side && std::ranges::all_of(rows, startsBlank) && std::ranges::any_of(rows, spillsOver)) {
        for (Row& row : rows) {
            row.cells.erase(row.cells.begin());
        }
    }
    const std::size_t width = rows.size() == 1 ? cellCount : rows.size() == cellCount ? 1 : side;
    for (Row& row : rows) {
        while (row.cells.size() > width && row.cells.back().empty()) {
            row.cells.pop_back();
        }
    }
}

bool isWholeBoard(const Rows& rows) {
    return rows.size() == side || rows.size() == cellCount || (rows.size() == 1 && rows[0].cells.size() >= cellCount);
}

} // namespace

Result<Rows> findRows(std::string_view text) {
    if (auto lists = bracketedRows(text); !lists || !lists->empty()) {
        return lists;
    }
    Rows lines = linesAsRows(text);
    dropLoneNumbers(lines);
    dropNumericTitle(lines);
    Rows rows = only(lines, Kind::Numbers);
    if (rows.empty() && only(lines, Kind::NearlyNumbers).empty() && lines.size() < side) {
        return rows;
    }
    if (!isWholeBoard(rows)) {
        auto filledOut = withEmptyRows(lines);
        if (!filledOut) {
            return filledOut;
        }
        rows = std::move(*filledOut);
    }
    for (const Row& line : lines) {
        const bool isAmongRows = !rows.empty() && line.line > rows.front().line && line.line < rows.back().line;
        const bool isKept = std::ranges::find(rows, line.line, &Row::line) != rows.end();
        if (isAmongRows && !isKept && kindOf(line) != Kind::SeparatorsAlone) {
            const auto word = std::ranges::find_if(line.cells, [](auto cell) { return !numberIn(cell); });
            return atLine(line.line, {"read.amongRows", {{"text", quote(*word)}}});
        }
    }
    dropMargins(rows);
    return rows;
}

} // namespace twenty48::formats

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/rows.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

#include <utility>

namespace twenty48::formats {
namespace {

std::optional<Error> checkShape(const Rows& rows) {
    const std::size_t width = rows.front().cells.size();
    if (rows.size() == 1) {
        return width == cellCount ? std::nullopt
                                  : std::optional(atLine(rows.front().line, {"read.cellCount", {{"count", width}}}));
    }
    const bool isEven = std::ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == width; });
    if (isEven && width == 1 && rows.size() == cellCount) {
        return std::nullopt;
    }
    if (rows.size() != boardSide) {
        return Error{isEven ? "read.shape" : "read.rowCount",
                     {{"first", rows.front().line},
                      {"last", rows.back().line},
                      {"rows", rows.size()},
                      {"count", isEven ? width : rows.size()}}};
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].cells.size() != boardSide) {
            return atLine(rows[index].line,
                          {"read.rowLength", {{"row", index + 1}, {"count", rows[index].cells.size()}}});
        }
    }
    return std::nullopt;
}

struct Cell {
    std::size_t line = 0;
    std::string_view text;
    std::optional<std::uint32_t> number;
};

Error notATile(const std::vector<Cell>& cells, std::size_t index) {
    return atLine(
        cells[index].line,
        {"read.notTile",
         {{"row", (index / boardSide) + 1}, {"column", (index % boardSide) + 1}, {"text", quote(cells[index].text)}}});
}

Result<BoardReading> boardOf(const std::vector<Cell>& cells) {
    const auto isValue = [](const Cell& cell) { return cell.number && exponentOf(*cell.number); };
    const auto isExponent = [](const Cell& cell) { return cell.number && *cell.number <= largestExponent; };
    const auto indexOf = [&](auto found) { return static_cast<std::size_t>(found - cells.begin()); };

    const auto neither = std::ranges::find_if(cells, [&](auto& cell) { return !isValue(cell) && !isExponent(cell); });
    if (neither != cells.end()) {
        return notATile(cells, indexOf(neither));
    }
    const auto notValue = std::ranges::find_if_not(cells, isValue);
    const bool areValues = notValue == cells.end();
    if (!areValues && !std::ranges::all_of(cells, isExponent)) {
        return notATile(cells, indexOf(notValue));
    }
    Board board;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::uint32_t number = *cells[index].number;
        board.cells[index] = areValues ? *exponentOf(number) : static_cast<Exponent>(number);
    }
    return readAs(areValues ? Form::Values : Form::Exponents, checkTileSum(board));
}

// A list in brackets may run over several lines.
std::string withListsUnwrapped(std::string text) {
    std::size_t pendingBreaks = 0;
    std::string unwrapped;
    for (std::size_t index = 0, close = 0; index < text.size(); ++index) {
        if (contains("[{", text[index])) {
            const std::size_t next = text.find_first_of("[{]}", index + 1);
            close = next != std::string::npos && contains("]}", text[next]) ? next : 0;
        }
        const bool isInside = index < close && text[index] == '\n';
        unwrapped += isInside ? ' ' : text[index];
        pendingBreaks += isInside ? 1 : 0;
        if (index == close) {
            unwrapped.append(std::exchange(pendingBreaks, 0), '\n');
        }
    }
    return unwrapped;
}

} // namespace

Reading<BoardReading> readGrid(std::string_view text) {
    const std::string plain = withListsUnwrapped(plainText(text));
    const auto rows = findRows(plain);
    if (!rows) {
        return rows.error();
    }
    if (rows->empty()) {
        return std::nullopt;
    }
    if (const auto error = checkShape(*rows)) {
        return *error;
    }
    std::vector<Cell> cells;
    for (const Row& row : *rows) {
        for (const std::string_view cell : row.cells) {
            cells.push_back({.line = row.line, .text = cell, .number = numberIn(cell)});
        }
    }
    return boardOf(cells);
}

} // namespace twenty48::formats

#include "formats/plain_text.hpp"
#include "formats/readers.hpp"
#include "formats/rows.hpp"
#include "formats/table.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

namespace twenty48::formats {
namespace {

// Sixteen cells across or down may have a spreadsheet's blank columns after them.
Lines withoutBlanksAfter(Lines rows, std::size_t width) {
    for (Line& row : rows) {
        while (row.cells.size() > width && row.cells.back().empty()) {
            row.cells.pop_back();
        }
    }
    return rows;
}

std::optional<Error> checkShape(const Lines& rows) {
    const std::size_t width = rows.front().cells.size();
    const bool isEven = std::ranges::all_of(rows, [&](const Line& row) { return row.cells.size() == width; });
    if (isEven && (width == 1 || rows.size() == 1) && width * rows.size() == cellCount) {
        return std::nullopt;
    }
    if (rows.size() == 1) {
        return atLine(rows.front().line, {"read.cellCount", {{"count", width}}});
    }
    if (rows.size() != boardSide) {
        return Error{
            isEven ? "read.shape" : "read.rowCount",
            {{"first", rows.front().line}, {"last", rows.back().line}, {"rows", rows.size()}, {"count", width}}};
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (const std::size_t length = rows[index].cells.size(); length != boardSide) {
            return atLine(rows[index].line, {"read.rowLength", {{"row", index + 1}, {"count", length}}});
        }
    }
    return std::nullopt;
}

Result<BoardReading> boardOf(const Lines& rows) {
    Cells cells;
    for (const Line& row : rows) {
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    const bool areValues = std::ranges::all_of(cells, isValue);
    if (!areValues && !std::ranges::all_of(cells, isExponent)) {
        const auto wrong =
            std::ranges::find_if_not(cells, std::ranges::all_of(cells, couldBeTile) ? isValue : couldBeTile);
        const auto index = static_cast<std::size_t>(wrong - cells.begin());
        return atLine(
            rows[index * rows.size() / cellCount].line,
            {"read.notTile",
             {{"row", (index / boardSide) + 1}, {"column", (index % boardSide) + 1}, {"text", quote(*wrong)}}});
    }
    Board board;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::uint32_t number = *numberIn(cells[index]);
        board.cells[index] = areValues ? *exponentOf(number) : static_cast<Exponent>(number);
    }
    return readAs(areValues ? Form::Values : Form::Exponents, checkTileSum(board));
}

Result<Lines> rowsOf(std::string_view plain) {
    auto lines = linesOf(plain);
    if (!lines) {
        return lines;
    }
    readTableMarks(*lines);
    auto rows = chooseRows(std::move(*lines));
    if (!rows) {
        return rows;
    }
    const std::size_t count = rows->size();
    return count == boardSide ? chooseColumns(std::move(*rows))
                              : withoutBlanksAfter(std::move(*rows), count == cellCount ? 1 : cellCount);
}

} // namespace

Reading<BoardReading> readGrid(std::string_view text) {
    const std::string plain = plainText(text);
    const auto rows = rowsOf(plain);
    if (!rows) {
        return rows.error();
    }
    if (rows->empty()) {
        return std::nullopt;
    }
    const auto error = checkShape(*rows);
    return error ? *error : boardOf(*rows);
}

} // namespace twenty48::formats

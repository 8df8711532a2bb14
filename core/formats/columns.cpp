#include "formats/rows.hpp"
#include "formats/table.hpp"

namespace twenty48::formats {
namespace {

constexpr std::size_t side = boardSide;

// Of the rows that hold anything.
struct Extent {
    std::size_t firstFilled = SIZE_MAX;
    std::size_t afterFilled = 0;
    std::size_t narrowest = SIZE_MAX;
};

Extent extentOf(const Lines& rows) {
    Extent extent;
    for (const Line& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty()) {
                extent.firstFilled = std::min(extent.firstFilled, column);
                extent.afterFilled = std::max(extent.afterFilled, column + 1);
                extent.narrowest = std::min(extent.narrowest, row.cells.size());
            }
        }
    }
    return extent;
}

Lines fromColumn(Lines rows, std::size_t first) {
    for (Line& row : rows) {
        row.cells.resize(first + side);
        row.cells.erase(row.cells.begin(), row.cells.end() - side);
    }
    return rows;
}

// In a bordered table, a bar at the start of a row is its border, even if the row is short or left open.
void dropBorders(Lines& rows) {
    if (std::ranges::none_of(rows, &Line::isBordered)) {
        return;
    }
    for (Line& row : rows) {
        if (row.hasBars() && !row.isBordered && row.cells.front().empty()) {
            row.cells.erase(row.cells.begin());
            row.cells.resize(row.cells.size() - (row.cells.back().empty() ? 1 : 0));
        }
    }
}

bool numbersRows(const Lines& rows, std::size_t column) {
    Cells numbers;
    for (const Line& row : rows) {
        numbers.push_back(column < row.cells.size() ? row.cells[column] : "");
    }
    return isIndex(numbers);
}

// Tabs may only line up four cells that are all written out.
bool isAligned(const Line& row) {
    return (row.separator == '\t' || row.separator == ' ') && row.filled().size() == side;
}

} // namespace

Result<Lines> chooseColumns(Lines rows) {
    dropBorders(rows);
    if (std::ranges::all_of(rows, isAligned)) {
        for (Line& row : rows) {
            row.cells = row.filled();
        }
    }
    const auto [firstFilled, afterFilled, narrowest] = extentOf(rows);
    if (afterFilled == 0) {
        return fromColumn(std::move(rows), 0);
    }
    const Error unclear{"read.unclearColumns", {{"first", rows.front().line}, {"last", rows.back().line}}};
    const std::size_t afterIndex = firstFilled + 1;
    if (narrowest >= afterIndex + side && afterFilled <= afterIndex + side && numbersRows(rows, firstFilled)) {
        const bool couldBeExponents =
            afterFilled < afterIndex + side &&
            std::ranges::all_of(rows, [](auto& row) { return std::ranges::all_of(row.cells, isExponent); });
        return couldBeExponents ? Result<Lines>(unclear) : fromColumn(std::move(rows), afterIndex);
    }
    const std::size_t earliest = std::max(afterFilled, side) - side;
    if (narrowest < earliest + side || earliest > firstFilled) {
        return rows;
    }
    const std::size_t latest = std::min(firstFilled, narrowest - side);
    return earliest == latest ? fromColumn(std::move(rows), earliest) : Result<Lines>(unclear);
}

} // namespace twenty48::formats

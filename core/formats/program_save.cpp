#include "formats/readers.hpp"
#include "formats/text.hpp"

// The saves of two desktop games. Each is rows of values with a little more, which is blanked out here for readGrid.
namespace twenty48::formats {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view betweenNumbers = " \t,;|\"";

void blank(std::string& text, std::string_view part) {
    std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
}

// None unless the line holds nothing else.
Words numbersIn(std::string_view line) {
    const Words pieces = piecesOf(line, betweenNumbers);
    return std::ranges::all_of(pieces, [](auto piece) { return consistsOf(piece, decimalDigits); }) ? pieces : Words{};
}

// GNOME 2048: the size, as one number or two, then the rows, then the score.
std::optional<Error> blankGnomeFigures(std::string& text) {
    Words lines = piecesOf(text, "\n");
    std::erase_if(lines, [](std::string_view line) { return numbersIn(line).empty(); });
    const Words size = lines.empty() ? Words{} : numbersIn(lines.front());
    const auto isSide = [](std::string_view side) { return side.size() == 1 && side >= "2"; };
    if (size.empty() || size.size() > 2 || !std::ranges::all_of(size, isSide)) {
        return std::nullopt;
    }
    const std::size_t rows = size.front()[0] - '0';
    const std::size_t columns = size.back()[0] - '0';
    const auto isRow = [&](std::string_view line) { return numbersIn(line).size() == columns; };
    if (lines.size() != rows + 2 || !std::all_of(lines.begin() + 1, lines.end() - 1, isRow) ||
        numbersIn(lines.back()).size() != 1) {
        return std::nullopt;
    }
    if (rows != boardSide || columns != boardSide) {
        return Error{"read.savedShape", {{"size", std::to_string(rows) + "x" + std::to_string(columns)}}};
    }
    blank(text, lines.front());
    blank(text, lines.back());
    return std::nullopt;
}

// 2048.cpp: each cell is VALUE:FLAG, and a bracket ends the board.
void blankCellFlags(std::string& text) {
    constexpr std::size_t smallestBoard = 9;
    Words flags;
    for (const std::string_view cell : piecesOf(text, " \t\n,;|\"[")) {
        if (cell.size() > 2 && (cell.ends_with(":0") || cell.ends_with(":1")) &&
            consistsOf(cell.substr(0, cell.size() - 2), decimalDigits)) {
            flags.push_back(cell.substr(cell.size() - 2));
        }
    }
    if (flags.size() < smallestBoard) {
        return;
    }
    for (const std::string_view flag : flags) {
        blank(text, flag);
    }
    const std::size_t end =
        text.find_first_not_of(" \t\n,;|\"", static_cast<std::size_t>(flags.back().data() - text.data()));
    if (end != std::string::npos && text[end] == '[') {
        text[end] = ' ';
    }
}

} // namespace

Reading<BoardReading> blankProgramSave(std::string& text) {
    blankCellFlags(text);
    const auto error = blankGnomeFigures(text);
    return error ? Reading<BoardReading>(*error) : std::nullopt;
}

} // namespace twenty48::formats

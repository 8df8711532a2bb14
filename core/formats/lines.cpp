#include "formats/lines.hpp"

#include "formats/readers.hpp"
#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

constexpr std::size_t side = boardSide;
constexpr std::size_t none = std::string_view::npos;
constexpr std::string_view betweenCells = " \t\n,;|";

std::size_t countOf(const Cells& cells, bool (*test)(std::string_view)) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, test));
}

// Three letters together are more than a slip of the finger.
bool holdsWord(std::string_view text) {
    std::size_t letters = 0;
    return !isNumber(text) && std::ranges::any_of(text, [&](char character) {
        letters = isLetter(character) ? letters + 1 : 0;
        return letters == 3;
    });
}

// Such as 2o48, -2, 100 or ?.
bool isSlip(std::string_view cell) {
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(cell, isDigit));
    return !couldBeTile(cell) && cell.size() <= 7 && !contains(cell, ' ') && !holdsWord(cell) &&
           (isDigit(cell.front()) || 2 * digits > cell.size() || consistsOf(cell, "?xXoO-0123456789"));
}

Kind kindOfShort(const Cells& filled) {
    if (filled.size() == 1 && isNumber(filled.front())) {
        return Kind::Lone;
    }
    if (countOf(filled, couldBeTile) < filled.size()) {
        return Kind::Words;
    }
    // "--- 2048 ---" is a title.
    return isEmptyMark(filled.front()) && isEmptyMark(filled.back()) ? Kind::Doubtful : Kind::Tiles;
}

Kind kindOf(const Row& row) {
    const Cells filled = row.filled();
    const bool isWide = row.cells.size() >= side;
    if (countOf(filled, isEmptyMark) == filled.size()) {
        const bool isOneCell = filled.size() == 1 && filled.front().size() == 1;
        return isWide ? Kind::Blank : isOneCell ? Kind::Lone : Kind::Rule;
    }
    if (std::ranges::all_of(filled, [](auto cell) { return consistsOf(cell, " -+=:_~#"); })) {
        return Kind::Rule;
    }
    if (!isWide) {
        return kindOfShort(filled);
    }
    const std::size_t tiles = countOf(filled, couldBeTile);
    const std::size_t nearly = tiles + countOf(filled, isSlip);
    const std::size_t others = filled.size() - tiles;
    const std::size_t words = countOf(filled, holdsWord);
    if (others == 0 || (nearly == filled.size() && nearly > 1) ||
        (3 * others <= tiles && (words == 0 || tiles >= side))) {
        return Kind::Tiles;
    }
    if (row.separator == ' ') {
        return 2 * nearly >= filled.size() ? Kind::Doubtful : Kind::Words;
    }
    // A spreadsheet's "Score,1024,," is a caption.
    return nearly > 0 && (!holdsWord(filled.front()) || tiles > words) ? Kind::Doubtful : Kind::Words;
}

// Plain enough to be known for a row even with words beside it.
bool isCleanRow(const Row& row) {
    const bool isWhole = row.cells.size() == cellCount || (row.cells.size() == side && row.isBordered);
    return (isWhole || row.filled().size() == side || row.filled().size() == cellCount) &&
           std::ranges::all_of(row.cells, isNumber);
}

bool couldHoldRow(std::string_view text) {
    return countOf(piecesOf(text, betweenCells), couldBeTile) >= side - 1;
}

// "2 4 0 0  <- stuck here"
std::string_view withoutNote(std::string_view text) {
    for (const std::string_view word : piecesOf(text, betweenCells)) {
        const bool isPointer = word.starts_with("<-") || word.starts_with("//") || word.starts_with('#');
        if (isPointer || (!isNumber(word) && isLetter(word.size() > 1 && word[0] == '(' ? word[1] : word[0]))) {
            const std::string_view head = text.substr(0, static_cast<std::size_t>(word.data() - text.data()));
            const std::string_view note = text.substr(head.size());
            return (isPointer || holdsWord(note)) && !couldHoldRow(note) && isCleanRow(rowOf(trim(head))) ? trim(head)
                                                                                                          : text;
        }
    }
    return text;
}

// "Row 1: 2 4 0 0", "board = ..." or "A | 2 4 0 0"
std::string_view withoutLabel(std::string_view text) {
    const std::size_t mark = text.find_last_of(std::ranges::count(text, '|') == 1 ? ":=|" : ":=");
    if (mark == none || couldHoldRow(text.substr(0, mark))) {
        return text;
    }
    const std::string_view rest = trim(text.substr(mark + 1), " ");
    return isCleanRow(rowOf(rest)) ? rest : text;
}

// Sixteen numbers in the middle of a sentence, or nothing.
Cells boardInSentence(std::string_view text) {
    Cells run;
    Cells board;
    for (const std::string_view word : piecesOf(text, " \t,?!:")) {
        if (isNumber(word)) {
            run.push_back(word);
            continue;
        }
        if (isSlip(word) || (run.size() > 2 && (run.size() != cellCount || !board.empty()))) {
            return {};
        }
        board = run.size() == cellCount ? run : board;
        run.clear();
    }
    board = run.size() <= 2 ? board : board.empty() ? run : Cells{};
    return board.size() == cellCount && holdsWord(text) && !contains(text, ",,") ? board : Cells{};
}

Line lineOf(std::string_view text, std::size_t number) {
    Line line{rowOf(withoutLabel(withoutNote(text)))};
    if (!std::ranges::all_of(line.cells, isNumber)) {
        if (Cells board = boardInSentence(text); !board.empty()) {
            line.cells = std::move(board);
        }
    }
    line.line = number;
    line.kind = kindOf(line);
    return line;
}

// The four rows of "2 4 0 0 / 0 0 0 0 / ...", or else the text whole.
Cells rowsIn(std::string_view text) {
    for (const char separator : {'\n', '/', ';', '|', ','}) {
        const Cells parts = split(trim(text, std::string{' ', separator}), separator);
        const auto isRow = [&](std::string_view part) {
            return separator == '\n' ? rowOf(part).cells.size() == side : rowOf(part).cells.size() > 2;
        };
        if (parts.size() == side && std::ranges::all_of(parts, isRow)) {
            return parts;
        }
    }
    return {text};
}

Lines linesIn(std::string_view text, std::size_t number) {
    Lines lines;
    for (const std::string_view part : rowsIn(text)) {
        lines.push_back(lineOf(part, number + lineAt(text, static_cast<std::size_t>(part.data() - text.data())) - 1));
    }
    return lines;
}

// What shares a line with a list is its punctuation, its name or a comment, unless it is a row itself.
void addOutsideLists(Lines& lines, std::string_view text, std::size_t number, bool followsList, bool precedesList) {
    const Cells parts = split(text, '\n');
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const bool isBesideList = (followsList && index == 0) || (precedesList && index + 1 == parts.size());
        if (trim(parts[index], " ").empty()) {
            continue;
        }
        for (Line& line : linesIn(parts[index], number + index)) {
            if (!isBesideList || (line.kind == Kind::Tiles && line.filled().size() >= side)) {
                lines.push_back(std::move(line));
            }
        }
    }
}

// A list of a cell or two is decoration, and parentheses mostly hold remarks.
bool isListOfTiles(const Line& line, char bracket) {
    if (bracket == '(') {
        return line.cells.size() >= side && line.kind == Kind::Tiles;
    }
    return line.cells.size() > 2 && line.kind != Kind::Words && line.kind != Kind::Rule;
}

} // namespace

Result<Lines> linesOf(std::string_view text) {
    Lines lines;
    std::size_t done = 0;
    std::size_t number = 1;
    for (std::size_t open = text.find_first_of("[{("); open != none; open = text.find_first_of("[{(", open + 1)) {
        const std::size_t close = text.find_first_of(text[open] == '(' ? "[{()" : "[{]}", open + 1);
        if (open < done || (close == none ? text[open] == '(' : contains("[{(", text[close]))) {
            continue;
        }
        const std::string_view before = text.substr(done, open - done);
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        Lines list = linesIn(inside, 0);
        if (!isListOfTiles(list.front(), text[open])) {
            continue;
        }
        addOutsideLists(lines, before, number, done > 0, true);
        number += lineAt(before, none) - 1;
        if (close == none) {
            return atLine(number, {"read.openList"});
        }
        for (Line& line : list) {
            line.line += number;
            line.kind = line.kind == Kind::Blank ? Kind::Tiles : line.kind;
            lines.push_back(std::move(line));
        }
        number += lineAt(inside, none) - 1;
        done = close + 1;
    }
    addOutsideLists(lines, text.substr(done), number, done > 0, false);
    return lines;
}

} // namespace twenty48::formats

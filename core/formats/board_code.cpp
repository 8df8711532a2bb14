#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "formats/walls.hpp"
#include "rules/notation.hpp"

namespace twenty48::formats {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view codeCharacters = "0123456789abcdefghABCDEFGH";

// Programs write a code as a number: 0x before it, and its type after.
std::string_view withoutNumberMarks(std::string_view word) {
    for (const std::string_view type :
         {"ULL", "ull", "LLU", "llu", "UL", "ul", "LL", "ll", "u64", "U", "u", "L", "n"}) {
        const bool isTyped = word.size() > cellCount && word.ends_with(type) &&
                             word.size() == cellCount + type.size() + (word[1] == 'x' || word[1] == 'X' ? 2 : 0);
        word.remove_suffix(isTyped ? type.size() : 0);
    }
    return word.starts_with("0x") || word.starts_with("0X") ? word.substr(2) : word;
}

// What follows /p/ or board= in a link is meant as a code, however wrong it is.
std::optional<std::string_view> codeInLink(std::string_view line) {
    for (const std::string_view marker : {"?board=", "&board=", "/p/"}) {
        if (const std::size_t at = line.rfind(marker); at != std::string_view::npos) {
            const std::string_view rest = line.substr(at + marker.size());
            return withoutNumberMarks({rest.begin(), std::ranges::find_if_not(rest, isLetterOrDigit)});
        }
    }
    return std::nullopt;
}

// Four groups of four, or a code without letters that a spreadsheet took for a number and grouped in threes.
std::optional<std::string> joinGroups(const Words& words) {
    std::string code;
    std::string shape;
    for (const std::string_view word : words) {
        const std::string_view group = withoutNumberMarks(word);
        code += group;
        shape += group.empty() ? "" : std::to_string(group.size()) + " ";
    }
    const bool isGrouped = shape == "4 4 4 4 " || (shape == "1 3 3 3 3 3 " && consistsOf(code, decimalDigits));
    return isGrouped && consistsOf(code, codeCharacters) ? std::optional(code) : std::nullopt;
}

bool isAlsoRowOfTiles(std::string_view code) {
    for (; !code.empty(); code.remove_prefix(std::min<std::size_t>(code.size(), boardSide))) {
        if (!(code.starts_with("1024") || code.starts_with("2048") || code.starts_with("4096") ||
              code.starts_with("8192"))) {
            return false;
        }
    }
    return true;
}

// Among other lines of numbers, four groups of digits are a row of a board, perhaps with a slip in it.
bool hasSeveralNumberLines(const Words& lines) {
    return std::ranges::count_if(lines, [](std::string_view line) {
               return consistsOf(line, "0123456789 \t,;|.-[]\"") && trim(line, " \t,;\"").size() > boardSide;
           }) > 1;
}

Result<BoardReading> parseAt(std::size_t index, std::string_view code, const Words& lines) {
    // In the game's own link, an `f` is a tile.
    const auto reading = contains(lines[index], "board=") ? readAs(Form::Code, parseBoardCode(code)) : readCode(code);
    return reading || lines.size() == 1 ? reading : atLine(index + 1, reading.error());
}

// "ba30" or "b a 3 0". Empty for any other line.
std::string rowOfCode(std::string_view line) {
    const Words words = piecesOf(line, " \t,;|\"`>");
    std::string row;
    for (const std::string_view word : words) {
        row += withoutNumberMarks(word);
    }
    const bool isRow = row.size() == boardSide && (words.size() == 1 || words.size() == boardSide);
    return isRow && consistsOf(row, codeCharacters) && row != "ABCD" && row != "abcd" ? row : "";
}

struct FoundCode {
    std::string code;
    std::size_t firstLine = 0;
    // The lines that would pass for rows of numbers.
    Words spelledOut;
    bool isSpaced = false;
};

// A row on each line. Where its cells stand apart, only letters among exponents tell it from a grid with a slip in it.
std::optional<FoundCode> codeInRows(const Words& lines) {
    FoundCode found;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string row = rowOfCode(lines[index]);
        if (row.empty()) {
            // The four rows stand together.
            if (found.code.size() < cellCount && !wordsOf(lines[index]).empty()) {
                found = {};
            }
            continue;
        }
        if (found.code.size() == cellCount && found.code.starts_with("2048")) {
            found.code.erase(0, boardSide);
            found.spelledOut.erase(found.spelledOut.begin());
        }
        found.firstLine = found.code.empty() ? index : found.firstLine;
        found.code += row;
        found.spelledOut.push_back(lines[index]);
        found.isSpaced |= !contains(lines[index], row);
    }
    const auto letters = std::ranges::count_if(found.code, isLetter);
    const bool isPlain =
        !found.isSpaced || letters > 1 || (letters == 1 && found.code.find_first_of("135679") != std::string::npos);
    return found.code.size() == cellCount && isPlain && !isAlsoRowOfTiles(found.code) ? std::optional(found)
                                                                                      : std::nullopt;
}

std::vector<FoundCode> codesIn(const Words& lines) {
    const bool isAmongRows = hasSeveralNumberLines(lines);
    std::vector<FoundCode> found;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::size_t before = found.size();
        for (const std::string_view word : wordsOf(lines[index])) {
            const std::string_view code = withoutNumberMarks(word);
            if (code.size() == cellCount && consistsOf(code, codeCharacters)) {
                found.push_back({.code = std::string(code), .firstLine = index, .spelledOut = {}});
            }
        }
        const std::string_view groups = lines[index].substr(lines[index].rfind(':') + 1);
        const auto code = found.size() == before ? joinGroups(wordsOf(groups)) : std::nullopt;
        if (code && (!consistsOf(*code, decimalDigits) || (!isAmongRows && !isAlsoRowOfTiles(*code)))) {
            found.push_back({.code = *code, .firstLine = index, .spelledOut = {groups}});
        }
    }
    if (auto inRows = codeInRows(lines)) {
        found.push_back(std::move(*inRows));
    }
    return found;
}

Words splitLines(std::string_view text) {
    return split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');
}

} // namespace

Reading<BoardReading> takeBoardCode(std::string& text) {
    const Words lines = splitLines(text);
    std::optional<BoardReading> first;
    for (const FoundCode& found : codesIn(lines)) {
        const auto board = parseAt(found.firstLine, found.code, lines);
        if (!board) {
            return board.error();
        }
        if (first && first->board != board->board) {
            return atLine(found.firstLine + 1, {"read.secondBoard"});
        }
        first = *board;
        for (const std::string_view line : found.spelledOut) {
            std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
        }
    }
    return first ? Reading<BoardReading>(*first) : std::nullopt;
}

std::optional<Error> faultInNearCode(std::string_view text) {
    const Words lines = splitLines(text);
    for (std::size_t index = lines.size(); index-- > 0;) {
        const Words words = wordsOf(lines[index]);
        const std::string_view word = words.size() == 1 ? withoutNumberMarks(words.front()) : "";
        const bool isLikeCode = word.size() >= 8 && word.size() <= 24 && std::ranges::any_of(word, isDigit);
        if (const auto code = isLikeCode ? word : codeInLink(lines[index])) {
            const auto board = parseAt(index, *code, lines);
            return board ? std::nullopt : std::optional(board.error());
        }
    }
    return std::nullopt;
}

} // namespace twenty48::formats

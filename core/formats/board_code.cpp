#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

namespace twenty48::formats {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view codeCharacters = "0123456789abcdefghABCDEFGH";

std::string_view withoutHexPrefix(std::string_view word) {
    return word.starts_with("0x") || word.starts_with("0X") ? word.substr(2) : word;
}

// What follows /p/ or board= in a link is meant as a code, however wrong it is.
std::optional<std::string> codeInLink(std::string_view line) {
    for (const std::string_view marker : {"?board=", "&board=", "/p/"}) {
        if (const std::size_t at = line.rfind(marker); at != std::string_view::npos) {
            const std::string_view rest = line.substr(at + marker.size());
            return std::string(withoutHexPrefix(rest.substr(0, rest.find_first_of(" \t&#?/\"'.,;)>]"))));
        }
    }
    return std::nullopt;
}

// Four groups of four, or a code without letters that a spreadsheet took for a number and grouped in threes.
std::optional<std::string> joinGroups(const Words& words) {
    std::string code;
    std::string shape;
    for (const std::string_view word : words) {
        const std::string_view group = withoutHexPrefix(word);
        code += group;
        shape += group.empty() ? "" : std::to_string(group.size()) + " ";
    }
    const bool isGrouped = shape == "4 4 4 4 " || (shape == "1 3 3 3 3 3 " && consistsOf(code, decimalDigits));
    return isGrouped && consistsOf(code, codeCharacters) ? std::optional(code) : std::nullopt;
}

std::optional<std::string> codeInLine(std::string_view line) {
    if (auto code = codeInLink(line)) {
        return code;
    }
    for (const std::string_view word : wordsOf(line)) {
        const std::string_view code = withoutHexPrefix(word);
        if (code.size() == cellCount && consistsOf(code, codeCharacters)) {
            return std::string(code);
        }
    }
    const std::size_t label = line.rfind(':');
    return joinGroups(wordsOf(label == std::string_view::npos ? line : line.substr(label)));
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

Result<Board> parseAt(std::size_t line, std::string_view code, std::size_t lineCount) {
    const auto board = parseBoardCode(code);
    return board || lineCount == 1 ? board : atLine(line, board.error());
}

// A code with a row on each line, or a last line that looks like a code with a slip of the finger.
Reading<Board> readLastLines(const Words& lines) {
    Words lastWords;
    std::size_t lastLine = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Words words = wordsOf(lines[index]);
        if (!words.empty()) {
            lastWords.push_back(words.size() == 1 ? words.front() : "?");
            lastLine = index;
        }
    }
    if (lastWords.size() == boardSide || lastWords.size() == boardSide + 1) {
        const auto code = joinGroups({lastWords.end() - boardSide, lastWords.end()});
        if (code && !isAlsoRowOfTiles(*code)) {
            return parseBoardCode(*code);
        }
    }
    const std::string_view word = lastWords.empty() ? "" : withoutHexPrefix(lastWords.back());
    const bool isLikeCode = word.size() >= 8 && word.size() <= 24 && std::ranges::any_of(word, isDigit);
    return isLikeCode ? Reading<Board>(parseAt(lastLine + 1, word, lines.size())) : std::nullopt;
}

} // namespace

Reading<Board> readBoardCode(std::string_view text) {
    const Words lines = split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');
    const bool isAmongRows = hasSeveralNumberLines(lines);
    Reading<Board> found;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto code = codeInLine(lines[index]);
        const bool isGroupedDigits = code && !contains(lines[index], *code) && consistsOf(*code, decimalDigits);
        if (!code || (isGroupedDigits && (isAmongRows || isAlsoRowOfTiles(*code)))) {
            continue;
        }
        auto board = parseAt(index + 1, *code, lines.size());
        if (!board) {
            return board;
        }
        if (found && **found != *board) {
            return atLine(index + 1, {"read.secondBoard"});
        }
        found = board;
    }
    return found ? found : readLastLines(lines);
}

} // namespace twenty48::formats

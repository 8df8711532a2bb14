#include "formats/plain_text.hpp"

#include "formats/cells.hpp"
#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

// Stands for lostCharacter here, so that every mark is one byte.
constexpr char lost = '\x1a';

char32_t plainCharacter(char32_t character) {
    struct Lookalikes {
        std::u16string_view fancy;
        char plain;
    };
    static constexpr std::array<Lookalikes, 8> table{{{u"\u00a0\u2002\u2003\u2007\u2009\u202f\u2800\u3000", ' '},
                                                      {u"‐‑–—−─━═", '-'},
                                                      {u"│┃║¦", '|'},
                                                      {u"·•∙⋅□▢☐⬜⬛", '.'},
                                                      {u"“”", '"'},
                                                      {u"‘’", '\''},
                                                      {u"、", ','},
                                                      {u"\ufffd", lost}}};
    for (const Lookalikes& entry : table) {
        if (std::ranges::find(entry.fancy, character) != entry.fancy.end()) {
            return entry.plain;
        }
    }
    const bool isBoxCorner = character >= 0x2500 && character <= 0x257f;
    const bool isFullWidth = character >= U'！' && character <= U'～';
    return isBoxCorner ? '+' : isFullWidth ? character - U'！' + '!' : character;
}

// Whether the mark stands inside a tile's value. The last three digits of a tile from 1024 up are never a tile or
// an exponent themselves, so this holds even where the same mark parts the cells.
bool groupsDigits(std::string_view text, std::size_t mark) {
    if (mark == 0 || (!contains(",. '", text[mark]) && text[mark] != lost)) {
        return false;
    }
    const std::size_t start = text.find_last_not_of(decimalDigits, mark - 1) + 1;
    const std::size_t end = std::min(text.size(), text.find_first_not_of(decimalDigits, mark + 1));
    // In 2.048e+03 and 2.048k the dot is a decimal point.
    if (start == mark || end != mark + 4 || (end < text.size() && contains("eEkK", text[end]))) {
        return false;
    }
    const auto value = numberIn(std::string(text.substr(start, mark - start)) + std::string(text.substr(mark + 1, 3)));
    return value >= 1024U && exponentOf(*value);
}

// In a Latin-1 board, what is not ASCII is a fancy space or quote beside a number, or a fancy dot or dash for an empty
// cell. Its place says which.
std::string_view meaningOfLost(std::string_view text, std::size_t start, std::size_t end) {
    const char before = start == 0 ? ' ' : text[start - 1];
    const char after = end == text.size() ? ' ' : text[end];
    if (isDigit(before) || isDigit(after)) {
        return " ";
    }
    return end == start + 1 && !isLetter(before) && !isLetter(after) ? "." : lostInUtf8;
}

// R numbers its rows [1,] and its columns [,1].
bool isInMatrixLabel(std::string_view text, std::size_t comma) {
    const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : ' '; };
    return text[comma] == ',' && ((at(comma - 2) == '[' && at(comma + 1) == ']' && isDigit(at(comma - 1))) ||
                                  (at(comma - 1) == '[' && at(comma + 2) == ']' && isDigit(at(comma + 1))));
}

} // namespace

std::string plainText(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        appendCharacter(plain, plainCharacter(takeCharacter(text)));
    }
    for (const char* const tag :
         {"[code]", "[/code]", "[CODE]", "[/CODE]", "[b]", "[/b]", "<pre>", "</pre>", "<code>", "</code>", "<br>"}) {
        plain = replaced(plain, tag, "");
    }
    plain = replaced(plain, "←", "<-");
    std::string result;
    for (std::size_t index = 0; index < plain.size(); ++index) {
        if (groupsDigits(plain, index) || isInMatrixLabel(plain, index)) {
            continue;
        }
        if (plain[index] == lost) {
            const std::size_t end = std::min(plain.size(), plain.find_first_not_of(lost, index));
            result += meaningOfLost(plain, index, end);
            index = end - 1;
        } else {
            result += plain[index];
        }
    }
    return result;
}

} // namespace twenty48::formats

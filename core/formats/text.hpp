#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as the readers see it: valid UTF-8, with lines that end in \n.
namespace twenty48 {

inline constexpr char32_t lostCharacter = 0xfffd;
inline constexpr std::string_view lostInUtf8 = "\ufffd";

// Takes Unicode in any of its encodings. A byte that is not, such as a Latin-1 accent, becomes lostCharacter.
// Invisible characters are left out.
std::string decodeText(std::string_view bytes);

// Makes every kind of line ending \n.
std::string withNewlines(std::string text);

// Takes one character off the front of decoded text, which must not be empty.
char32_t takeCharacter(std::string_view& text);

void appendCharacter(std::string& text, char32_t character);

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);

// Counted from 1.
std::size_t lineAt(std::string_view text, std::size_t index);

// Takes everything up to the next separator off the front, and the separator too.
std::string_view takeUntil(std::string_view& text, char separator);

// One piece more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// What stands between runs of any of the separators. No piece is empty.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators);

// The runs of ASCII letters and digits.
std::vector<std::string_view> wordsOf(std::string_view text);

std::string_view trim(std::string_view text, std::string_view unwanted = " \t\n");

// The start of a text in quotes, for a message. Control characters are replaced, so that a terminal can show it.
std::string quote(std::string_view text);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

constexpr bool isLetterOrDigit(char character) {
    return isDigit(character) || isLetter(character);
}

constexpr bool contains(std::string_view text, char character) {
    return text.find(character) != std::string_view::npos;
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool consistsOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

inline constexpr std::string_view decimalDigits = "0123456789";

} // namespace twenty48

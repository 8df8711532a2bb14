#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as the readers see it: valid UTF-8, with lines that end in \n.
namespace twenty48 {

// Takes UTF-16 (told by its byte order mark or its zero bytes), else UTF-8 where it is valid, else Latin-1.
std::string decodeText(std::string_view bytes);

// Takes one character off the front of decoded text, which must not be empty.
char32_t takeCharacter(std::string_view& text);

void appendCharacter(std::string& text, char32_t character);

// Takes everything up to the next separator off the front, and the separator too.
std::string_view takeUntil(std::string_view& text, char separator);

// One piece more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);

// The runs of ASCII letters and digits.
std::vector<std::string_view> wordsOf(std::string_view text);

std::string_view trim(std::string_view text, std::string_view unwanted = " \t\n");

// The start of a text in quotes, for a message. Control characters are replaced, so that a terminal can show it.
std::string quote(std::string_view text);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isLetterOrDigit(char character) {
    return isDigit(character) || (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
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

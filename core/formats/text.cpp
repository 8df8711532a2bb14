#include "formats/text.hpp"

#include <algorithm>

namespace twenty48 {

std::string withNewlines(std::string text) {
    std::size_t kept = std::min(text.size(), text.find('\r'));
    for (std::size_t index = kept; index < text.size(); ++index) {
        if (text[index] != '\r' || text[index + 1] != '\n') {
            text[kept++] = text[index] == '\r' ? '\n' : text[index];
        }
    }
    text.resize(kept);
    return text;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::size_t lineAt(std::string_view text, std::size_t index) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, index), '\n'));
}

std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), piece.size() + 1));
    return piece;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces(static_cast<std::size_t>(std::ranges::count(text, separator)) + 1);
    for (std::string_view& piece : pieces) {
        piece = takeUntil(text, separator);
    }
    return pieces;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isLetterOrDigit) - text.begin());
        if (length > 0) {
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return words;
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (text = trim(text, separators); !text.empty(); text = trim(text, separators)) {
        pieces.push_back(text.substr(0, text.find_first_of(separators)));
        text.remove_prefix(pieces.back().size());
    }
    return pieces;
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(unwanted)));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string quote(std::string_view text) {
    constexpr int longest = 20;
    std::string quoted = "'";
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const char32_t character = takeCharacter(text);
        const bool isControl = character < 0x20 || (character >= 0x7f && character < 0xa0);
        appendCharacter(quoted, isControl ? '?' : character);
    }
    return quoted + (text.empty() ? "'" : "...'");
}

} // namespace twenty48

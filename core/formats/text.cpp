#include "formats/text.hpp"

#include <algorithm>
#include <cstdint>

namespace twenty48 {
namespace {

constexpr char32_t byteOrderMark = 0xfeff;
constexpr char32_t replacement = 0xfffd;

std::uint8_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<std::uint8_t>(bytes[index]);
}

bool isSurrogate(char32_t character) {
    return character >= 0xd800 && character <= 0xdfff;
}

std::size_t sequenceLength(std::uint8_t lead) {
    return lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (byteAt(bytes, 0) < 0x80) {
            bytes.remove_prefix(1);
            continue;
        }
        const std::string_view sequence = bytes.substr(0, sequenceLength(byteAt(bytes, 0)));
        if (sequence.size() < sequenceLength(byteAt(bytes, 0))) {
            return false;
        }
        const char32_t character = takeCharacter(bytes);
        std::string shortestForm;
        appendCharacter(shortestForm, character);
        if (shortestForm != sequence || isSurrogate(character) || character > 0x10ffff) {
            return false;
        }
    }
    return true;
}

// Makes every kind of line ending \n, and drops byte order marks.
template <typename TakeCharacter> std::string transcode(std::string_view bytes, TakeCharacter take) {
    std::string text;
    text.reserve(bytes.size());
    char32_t previous = 0;
    while (!bytes.empty()) {
        const char32_t character = take(bytes);
        if (character != byteOrderMark && (previous != '\r' || character != '\n')) {
            appendCharacter(text, character == '\r' ? '\n' : character);
        }
        previous = character;
    }
    return text;
}

// No form uses a character beyond U+FFFF, so surrogates need not be paired.
std::string decodeUtf16(std::string_view bytes, std::size_t highByte) {
    bytes.remove_suffix(bytes.size() % 2);
    return transcode(bytes, [highByte](std::string_view& rest) {
        const auto unit = static_cast<char32_t>((byteAt(rest, highByte) << 8) | byteAt(rest, 1 - highByte));
        rest.remove_prefix(2);
        return isSurrogate(unit) ? replacement : unit;
    });
}

// As Windows extends it.
std::string decodeLatin1(std::string_view bytes) {
    constexpr std::u16string_view from0x80 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return transcode(bytes, [&](std::string_view& rest) -> char32_t {
        const std::uint8_t byte = byteAt(rest, 0);
        rest.remove_prefix(1);
        return byte >= 0x80 && byte < 0xa0 ? from0x80[byte - 0x80] : byte;
    });
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const auto zeroesFrom = [&](std::size_t first) {
        return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0;
    };
    if (bytes.starts_with("\xff\xfe") || zeroesFrom(1)) {
        return decodeUtf16(bytes, 1);
    }
    if (bytes.starts_with("\xfe\xff") || zeroesFrom(0)) {
        return decodeUtf16(bytes, 0);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.remove_prefix(3);
    }
    if (std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte < 0x80 && byte != '\r'; })) {
        return std::string(bytes);
    }
    return isUtf8(bytes) ? transcode(bytes, takeCharacter) : decodeLatin1(bytes);
}

char32_t takeCharacter(std::string_view& text) {
    const std::size_t length = sequenceLength(byteAt(text, 0));
    char32_t character = byteAt(text, 0) & (length == 1 ? 0x7fU : 0x7fU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        character = (character << 6) | (byteAt(text, index) & 0x3fU);
    }
    text.remove_prefix(length);
    return character;
}

void appendCharacter(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xff80U >> following) | (character >> (6 * following)));
    for (int index = following - 1; index >= 0; --index) {
        text += static_cast<char>(0x80 | ((character >> (6 * index)) & 0x3f));
    }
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

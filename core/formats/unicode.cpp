#include "formats/text.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

namespace twenty48 {
namespace {

// A byte order mark, and what chat programs put into long words so that they can wrap or turn them.
bool isInvisible(char32_t character) {
    return character >= 0xad &&
           (character == 0xad || (character >= 0x200b && character <= 0x200f) ||
            (character >= 0x202a && character <= 0x202e) || (character >= 0x2060 && character <= 0x2069) ||
            character == 0xfe0f || character == 0xfeff);
}

struct TextOutput {
    using Ch = char;
    std::string& text;

    void Put(char byte) { text += byte; } // NOLINT(readability-identifier-naming): the library's name
};

} // namespace

std::string decodeText(std::string_view bytes) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> units(source);
    std::string text;
    text.reserve(bytes.size());
    while (units.Peek() != 0 || source.Tell() < bytes.size()) {
        const rapidjson::MemoryStream afterFirstUnit = source;
        unsigned character = 0;
        if (!rapidjson::AutoUTF<unsigned>::Decode(units, &character)) {
            // A stray byte must not take its neighbours with it.
            source = afterFirstUnit;
            units.Take();
            character = lostCharacter;
        }
        if (!isInvisible(character)) {
            appendCharacter(text, character);
        }
    }
    // The same, once a browser has had the link.
    for (const char* const escaped : {"%E2%80%8B", "%E2%80%8C", "%E2%80%8D", "%E2%81%A0", "%EF%BB%BF", "%C2%AD"}) {
        if (contains(text, escaped)) {
            text = replaced(text, escaped, "");
        }
    }
    return withNewlines(std::move(text));
}

char32_t takeCharacter(std::string_view& text) {
    rapidjson::MemoryStream source(text.data(), text.size());
    unsigned character = 0;
    const bool isValid = rapidjson::UTF8<>::Decode(source, &character);
    text.remove_prefix(isValid ? source.Tell() : 1);
    return isValid ? character : lostCharacter;
}

void appendCharacter(std::string& text, char32_t character) {
    TextOutput output{text};
    rapidjson::UTF8<>::Encode(output, character);
}

} // namespace twenty48

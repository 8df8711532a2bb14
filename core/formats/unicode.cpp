#include "formats/text.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

namespace twenty48 {
namespace {

constexpr char32_t byteOrderMark = 0xfeff;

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
        if (character != byteOrderMark) {
            appendCharacter(text, character);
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

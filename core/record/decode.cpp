#include "record/codec.hpp"
#include "record/format.hpp"
#include "record/outcome.hpp"
#include "record/parse.hpp"

namespace twenty48 {
namespace {

using namespace record_format;

bool isRecordCharacter(char character) {
    const int letter = character | 0x20;
    return (letter >= 'a' && letter <= 'z') || (character >= '0' && character <= '9') || character == separator;
}

// Or the mark with which mail and forums start each line of a quotation.
bool isSpace(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n' || character == '>';
}

// Takes a record off the front of the text, joining lines until the checksum is whole, since mail wraps them.
// Stray characters inside it are kept, so that the parser can say at which move they stand.
std::string takeRecord(std::string_view& text) {
    std::size_t length = 0;
    std::size_t separators = 0;
    std::size_t fieldLength = 0;
    for (const char character : text) {
        const bool isLastField = separators + 1 >= fieldCount;
        if (isLastField && fieldLength >= checksumLength && !isRecordCharacter(character)) {
            break;
        }
        ++length;
        if (character == separator && !isLastField) {
            ++separators;
        } else if (isLastField && !isSpace(character)) {
            ++fieldLength;
        }
    }
    std::string record(text.substr(0, length));
    std::erase_if(record, isSpace);
    text.remove_prefix(length);
    return record;
}

// Skips to the prefix, a version and a separator. That can also stand by chance in another site's replay, whose
// header comes first, so the prefix must start a word.
bool skipToRecord(std::string_view& text) {
    for (std::size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
        const std::size_t afterPrefix = at + prefix.size();
        const std::size_t afterVersion = text.find_first_not_of("0123456789", afterPrefix);
        const bool hasVersion =
            afterVersion == std::string_view::npos || (afterVersion > afterPrefix && text[afterVersion] == separator);
        if (at == 0 || (hasVersion && !isRecordCharacter(text[at - 1]))) {
            text.remove_prefix(at);
            return true;
        }
    }
    return false;
}

} // namespace

Result<std::string> findRecord(std::string_view text) {
    std::string record;
    while (skipToRecord(text)) {
        std::string next = takeRecord(text);
        if (!record.empty() && next != record) {
            return Error{"record.several"};
        }
        record = std::move(next);
    }
    return record;
}

Result<CheckedRecord> checkRecord(std::string_view text) {
    auto parsed = parseRecord(text);
    if (!parsed) {
        return parsed.error();
    }
    const auto outcome = outcomeOf(parsed->record);
    if (!parsed->checksumMatches) {
        return altered(outcome ? Error{"record.checksum"}
                               : Error{"record.checksumAndMove", {{"cause", outcome.error()}}});
    }
    if (!outcome) {
        return Error{"record.breaksRules", {{"cause", outcome.error()}}};
    }
    return CheckedRecord{.record = std::move(parsed->record), .outcome = *outcome};
}

Result<Record> decodeRecord(std::string_view text) {
    auto checked = checkRecord(text);
    if (!checked) {
        return checked.error();
    }
    return std::move(checked->record);
}

} // namespace twenty48

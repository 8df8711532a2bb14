#include "record/codec.hpp"
#include "record/format.hpp"
#include "rules/notation.hpp"

namespace twenty48 {

std::string record_format::checksumOf(std::string_view text) {
    // Built when first needed, to keep it out of the game's download.
    static const auto remainders = [] {
        constexpr std::uint32_t polynomial = 0xedb88320;
        std::vector<std::uint32_t> table;
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            std::uint32_t& remainder = table.emplace_back(byte);
            for (int bit = 0; bit < 8; ++bit) {
                remainder = (remainder >> 1) ^ (polynomial & (0 - (remainder & 1)));
            }
        }
        return table;
    }();
    std::uint32_t crc = ~std::uint32_t{0};
    for (const char character : text) {
        crc = (crc >> 8) ^ remainders[(crc ^ static_cast<std::uint8_t>(character)) & 0xff];
    }
    std::string hex;
    for (int shift = 28; shift >= 0; shift -= 4) {
        hex += "0123456789abcdef"[(~crc >> shift) & 15];
    }
    return hex;
}

std::string encodeRecord(const Record& record) {
    using namespace record_format;
    std::string text(prefix);
    const auto addField = [&](std::string_view field) {
        text += field;
        text += separator;
    };
    const std::size_t count = record.actions.size();
    addField(std::to_string(version));
    addField(std::to_string(record.seed));
    addField(std::to_string((record.hinted ? hintedBit : 0) | (record.autoplayed ? autoplayedBit : 0)));
    addField(record.practiceStart ? boardCode(*record.practiceStart) : std::string(randomStart));
    addField(std::to_string(static_cast<std::uint32_t>(count)));
    for (std::size_t first = 0; first < count; first += actionsInGroup) {
        std::size_t group = 0;
        for (std::size_t end = std::min(first + actionsInGroup, count); end > first; --end) {
            group = (group * actionKinds) + static_cast<std::size_t>(record.actions[end - 1]);
        }
        text += digits[group / digits.size()];
        text += digits[group % digits.size()];
    }
    text += separator;
    text += checksumOf(text);
    return text;
}

} // namespace twenty48

#include "record/parse.hpp"

#include "record/format.hpp"
#include "rules/notation.hpp"

#include <span>

namespace twenty48 {
namespace {

using namespace record_format;

enum Field : std::uint8_t { Version, SeedField, Help, Start, Count, Actions, Checksum };

constexpr std::uint8_t notADigit = 255;
constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(notADigit);
    for (std::size_t value = 0; value < digits.size(); ++value) {
        values[static_cast<std::uint8_t>(digits[value])] = static_cast<std::uint8_t>(value);
    }
    return values;
}();

Error altered(const std::string& how) {
    return {"the record was altered: " + how};
}

Error truncated(const std::string& where) {
    return {"the record is truncated: it ends " + where};
}

// The last field keeps any further separators.
std::vector<std::string_view> splitFields(std::string_view text) {
    std::vector<std::string_view> fields;
    for (std::size_t end = text.find(separator); end != std::string_view::npos && fields.size() + 1 < fieldCount;
         end = text.find(separator)) {
        fields.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    fields.push_back(text);
    return fields;
}

// Leading zeros are refused, so that one game has one record.
std::optional<std::uint32_t> parseNumber(std::string_view field) {
    const auto number = parseSeed(field);
    if (!number || (field.size() > 1 && field.front() == '0')) {
        return std::nullopt;
    }
    return *number;
}

// The number, from 1, of the move that would follow these actions. An undone move gives up its number.
std::string nextMove(const std::vector<Action>& actions) {
    const auto undos = static_cast<std::size_t>(std::ranges::count(actions, Action::Undo));
    return "move " + std::to_string(actions.size() - std::min(actions.size(), 2 * undos) + 1);
}

// Reads the actions of every whole group, up to `count` in all. False at a group that the encoder cannot write.
bool readActions(std::string_view field, std::size_t count, std::vector<Action>& actions) {
    actions.resize(std::min(count, field.size() / digitsInGroup * actionsInGroup));
    const std::span<Action> all = actions;
    for (std::size_t first = 0; first < all.size(); first += actionsInGroup, field.remove_prefix(digitsInGroup)) {
        const std::uint32_t high = digitValues[static_cast<std::uint8_t>(field[0])];
        const std::uint32_t low = digitValues[static_cast<std::uint8_t>(field[1])];
        std::uint32_t group = (high * static_cast<std::uint32_t>(digits.size())) + low;
        for (Action& action : all.subspan(first, std::min(actionsInGroup, all.size() - first))) {
            action = static_cast<Action>(group % actionKinds);
            group /= actionKinds;
        }
        if (high == notADigit || low == notADigit || group != 0) {
            actions.resize(first);
            return false;
        }
    }
    return true;
}

Result<Record> readHeader(const std::vector<std::string_view>& fields) {
    const auto formatVersion = parseNumber(fields[Version]);
    if (formatVersion > version) {
        return Error{"the record is of a newer version (" + std::to_string(*formatVersion) +
                     ") than this twenty48 reads (" + std::to_string(version) + "): update twenty48"};
    }
    if (fields.size() > 1 && formatVersion != version) {
        return altered("its version is not one that exists");
    }
    if (fields.size() <= Actions) {
        return truncated("before move 1");
    }
    const auto seed = parseNumber(fields[SeedField]);
    if (!seed) {
        return altered("its seed is not a whole number from 0 to 4294967295");
    }
    const auto help = parseNumber(fields[Help]);
    if (!help || *help > (hintedBit | autoplayedBit)) {
        return altered("the field after its seed is not 0, 1, 2 or 3");
    }
    Record record;
    record.seed = *seed;
    record.hinted = (*help & hintedBit) != 0;
    record.autoplayed = (*help & autoplayedBit) != 0;
    if (fields[Start] != randomStart) {
        const auto start = parseBoardCode(fields[Start]);
        if (!start) {
            return altered(start.error().code);
        }
        if (boardCode(*start) != fields[Start]) {
            return altered("its board code is not in lower case");
        }
        record.practiceStart = *start;
    }
    return record;
}

} // namespace

Result<ParsedRecord> parseRecord(std::string_view text) {
    if (!text.starts_with(prefix)) {
        return Error{"this is not a twenty48 record, which starts with " + std::string(prefix)};
    }
    const auto fields = splitFields(text.substr(prefix.size()));
    auto record = readHeader(fields);
    if (!record) {
        return record.error();
    }
    const auto count = parseNumber(fields[Count]);
    if (!count) {
        return altered("its count of actions is not a whole number");
    }
    if (!readActions(fields[Actions], *count, record->actions)) {
        return altered("it cannot be read from " + nextMove(record->actions) + " on");
    }
    const std::uint64_t length = (std::uint64_t{*count} + actionsInGroup - 1) / actionsInGroup * digitsInGroup;
    const bool hasChecksum = fields.size() > Checksum;
    if (!hasChecksum && fields[Actions].size() < length) {
        return truncated("before " + nextMove(record->actions) + ", with " + std::to_string(record->actions.size()) +
                         " of its " + std::to_string(*count) + " actions");
    }
    if (fields[Actions].size() != length) {
        return altered("its " + std::to_string(*count) + " actions need " + std::to_string(length) +
                       " characters, and have " + std::to_string(fields[Actions].size()));
    }
    if (!hasChecksum || fields[Checksum].size() < checksumLength) {
        return truncated("after its last move, without the whole checksum");
    }
    const std::string_view covered = text.substr(0, text.size() - fields[Checksum].size());
    return ParsedRecord{.record = std::move(*record), .checksumMatches = checksumOf(covered) == fields[Checksum]};
}

} // namespace twenty48

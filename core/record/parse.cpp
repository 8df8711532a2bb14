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
std::size_t nextMove(const std::vector<Action>& actions) {
    const auto undos = static_cast<std::size_t>(std::ranges::count(actions, Action::Undo));
    return actions.size() - std::min(actions.size(), 2 * undos) + 1;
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
        return Error{"record.newer", {{"found", *formatVersion}, {"known", version}}};
    }
    if (fields.size() > 1 && formatVersion != version) {
        return altered({"record.version"});
    }
    if (fields.size() <= Actions) {
        return Error{"record.truncatedInHeader"};
    }
    const auto seed = parseNumber(fields[SeedField]);
    if (!seed) {
        return altered({"record.seed"});
    }
    const auto help = parseNumber(fields[Help]);
    if (!help || *help > (hintedBit | autoplayedBit)) {
        return altered({"record.help"});
    }
    Record record;
    record.seed = *seed;
    record.hinted = (*help & hintedBit) != 0;
    record.autoplayed = (*help & autoplayedBit) != 0;
    if (fields[Start] != randomStart) {
        const auto start = parseBoardCode(fields[Start]);
        if (!start) {
            return altered(start.error());
        }
        if (boardCode(*start) != fields[Start]) {
            return altered({"record.upperCase"});
        }
        record.practiceStart = *start;
    }
    return record;
}

} // namespace

Error altered(Message how) {
    return {"record.altered", {{"cause", std::move(how)}}};
}

Result<ParsedRecord> parseRecord(std::string_view text) {
    if (!text.starts_with(prefix)) {
        return Error{"record.notOne", {{"prefix", prefix}}};
    }
    const auto fields = splitFields(text.substr(prefix.size()));
    auto record = readHeader(fields);
    if (!record) {
        return record.error();
    }
    const auto count = parseNumber(fields[Count]);
    if (!count) {
        return altered({"record.actionCount"});
    }
    if (!readActions(fields[Actions], *count, record->actions)) {
        return altered({"record.unreadable", {{"move", nextMove(record->actions)}}});
    }
    const std::uint64_t length = (std::uint64_t{*count} + actionsInGroup - 1) / actionsInGroup * digitsInGroup;
    const bool hasChecksum = fields.size() > Checksum;
    if (!hasChecksum && fields[Actions].size() < length) {
        return Error{"record.truncatedInActions",
                     {{"move", nextMove(record->actions)}, {"found", record->actions.size()}, {"actions", *count}}};
    }
    if (fields[Actions].size() != length) {
        return altered({"record.length", {{"actions", *count}, {"needed", length}, {"found", fields[Actions].size()}}});
    }
    if (!hasChecksum || fields[Checksum].size() < checksumLength) {
        return Error{"record.truncatedInChecksum"};
    }
    const std::string_view covered = text.substr(0, text.size() - fields[Checksum].size());
    return ParsedRecord{.record = std::move(*record), .checksumMatches = checksumOf(covered) == fields[Checksum]};
}

} // namespace twenty48

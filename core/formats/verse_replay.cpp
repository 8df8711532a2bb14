#include "formats/readers.hpp"
#include "formats/replay_builder.hpp"
#include "formats/text.hpp"

namespace twenty48::formats {
namespace {

// What a spreadsheet or a chat program puts round a line.
constexpr std::string_view wrapping = " \t\n\"'`,;";

// The size in a header such as 4x4-1_, or nothing when the line starts with none.
std::optional<std::string_view> sizeInHeader(std::string_view line) {
    const std::string_view size = takeUntil(line, '-');
    std::string_view columns = size;
    const std::string_view rows = takeUntil(columns, 'x');
    const auto isSide = [](std::string_view side) {
        return !side.empty() && side.size() <= 2 && consistsOf(side, decimalDigits);
    };
    return isSide(rows) && isSide(columns) && contains(line, '_') ? std::optional(size) : std::nullopt;
}

std::optional<std::uint32_t> codeOf(char32_t character) {
    struct Run {
        char32_t first;
        char32_t last;
    };
    constexpr std::array<Run, 6> alphabet{
        {{'0', '9'}, {'a', 'z'}, {'A', 'Z'}, {0xc0, 0xff}, {0xa4, 0xa4}, {0xbe, 0xbe}}};
    std::uint32_t skipped = 0;
    for (const Run run : alphabet) {
        if (character >= run.first && character <= run.last) {
            return skipped + (character - run.first);
        }
        skipped += run.last - run.first + 1;
    }
    return std::nullopt;
}

std::optional<Error> addRecord(ReplayBuilder& builder, std::uint32_t record) {
    constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    const std::uint32_t tile = (record >> 2) & 3;
    if (tile > 1) {
        return builder.fault({"read.spawnValue"});
    }
    return builder.add(directions[record & 3], static_cast<int>((record >> 4) & 7), static_cast<int>((record >> 7) & 7),
                       tile == 1);
}

Result<Replay> readRecords(std::string_view text) {
    constexpr int charactersInRecord = 3;
    ReplayBuilder builder;
    std::uint32_t record = 0;
    int length = 0;
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t character = takeCharacter(text);
        if (character == ' ' || character == '\t' || character == '\n') {
            continue;
        }
        const auto code = codeOf(character);
        if (!code) {
            return builder.strayCharacter(rest);
        }
        record = (record << 7) | *code;
        if (++length == charactersInRecord) {
            if (const auto error = addRecord(builder, record)) {
                return *error;
            }
            record = 0;
            length = 0;
        }
    }
    return length == 0 ? builder.finish() : builder.fault({"read.cutShortHere"});
}

} // namespace

Reading<Replay> readVerseReplay(std::string_view text) {
    std::optional<std::string_view> records;
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = trim(takeUntil(rest, '\n'), wrapping);
        const auto size = sizeInHeader(line);
        if (!size) {
            continue;
        }
        if (records) {
            return atLine(number, {"read.secondReplay"});
        }
        if (*size != "4x4") {
            return wrongSize(*size);
        }
        records = text.substr(static_cast<std::size_t>(line.data() - text.data()) + line.rfind('_') + 1);
    }
    return records ? Reading<Replay>(readRecords(trim(*records, wrapping))) : std::nullopt;
}

} // namespace twenty48::formats

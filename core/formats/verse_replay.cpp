#include "formats/readers.hpp"
#include "formats/replay_builder.hpp"
#include "formats/text.hpp"
#include "formats/wrapping.hpp"

namespace twenty48::formats {
namespace {

// What a spreadsheet or a chat program puts round a line.
constexpr std::string_view wrapping = " \t\n\"'`,;>";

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

Result<Replay> readRecords(std::string_view text, TakeCharacter take) {
    constexpr int charactersInRecord = 3;
    ReplayBuilder builder;
    std::uint32_t record = 0;
    int length = 0;
    while (!text.empty()) {
        const char32_t character = take(text);
        if (character == ' ' || character == '\t' || character == '\n') {
            continue;
        }
        const auto code = codeOf(character);
        if (!code) {
            return builder.strayCharacter(character);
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

// Where a header starts the line, or where the site's usual one follows a remark.
std::size_t headerIn(std::string_view line) {
    const std::size_t start = std::min(line.size(), line.find_first_not_of(wrapping));
    if (sizeInHeader(line.substr(start))) {
        return start;
    }
    const std::size_t usual = line.find("4x4-1_");
    return usual != std::string_view::npos && usual > 0 && !isLetterOrDigit(line[usual - 1]) ? usual
                                                                                             : std::string_view::npos;
}

Reading<Replay> read(std::string_view text, TakeCharacter take) {
    std::optional<std::string> replay;
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = takeUntil(rest, '\n');
        const std::size_t header = headerIn(line);
        if (header == std::string_view::npos) {
            continue;
        }
        if (replay) {
            return atLine(number, {"read.secondReplay"});
        }
        if (const auto size = sizeInHeader(line.substr(header)); *size != "4x4") {
            return wrongSize(*size);
        }
        replay = unwrapped(text, static_cast<std::size_t>(line.data() - text.data()) + header);
    }
    if (!replay) {
        return std::nullopt;
    }
    const std::size_t records = replay->rfind('_', replay->find('\n')) + 1;
    return readRecords(trim(std::string_view(*replay).substr(records), wrapping), take);
}

} // namespace

Reading<Replay> readVerseReplay(const Source& source) {
    return readPastedOrSaved(source, read);
}

} // namespace twenty48::formats

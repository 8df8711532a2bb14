#include "formats/readers.hpp"
#include "formats/replay_builder.hpp"
#include "formats/text.hpp"
#include "formats/wrapping.hpp"

// The older form of 2048verse and 2048league. Nearly every character is a record and the prefix is optional, so it
// is recognised by playing it.
namespace twenty48::formats {
namespace {

// Longest first. The shorter ones are tried too, since the rest of a longer one could be records.
constexpr std::array<std::string_view, 6> prefixes{"replay_4x4", "replay:4x4", "replay_", "replay:", "replay", ""};
// On a nearly empty board most characters are legal, so any text may pass for a dozen moves. Without a prefix, this
// many must be legal before the text is accepted, or its fault reported.
constexpr std::size_t convincingMoves = 25;
// A failed reading replaces another only by a clear lead, since one that starts a character off also lasts a while.
constexpr std::size_t clearLead = 5;
constexpr int mostTitleLines = 4;

struct Attempt {
    Result<Replay> result;
    std::size_t moves = 0;
    bool hasPrefix = false;
};

std::optional<int> codeOf(char32_t character) {
    constexpr std::u16string_view from95 = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    if (character >= ' ' && character <= '~') {
        return static_cast<int>(character - ' ');
    }
    // A saved file holds ƒ as Windows numbers it.
    const auto found = std::ranges::find(from95, character == 0x83 ? U'ƒ' : character);
    return found == from95.end() ? std::nullopt : std::optional(95 + static_cast<int>(found - from95.begin()));
}

std::optional<Error> addRecords(ReplayBuilder& builder, std::string_view text, TakeCharacter take) {
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t character = take(text);
        if (character == '\n') {
            continue;
        }
        const auto code = codeOf(character);
        const auto error = code ? builder.add(allDirections[*code >> 5], (*code >> 2) & 3, *code & 3, (*code & 16) != 0)
                                : builder.strayCharacter(character);
        if (error) {
            // A space is a record, but trailing ones that cannot be played are padding.
            return trim(rest).empty() ? std::nullopt : error;
        }
        if (text.starts_with('\n') && trim(text).empty()) {
            break;
        }
    }
    return std::nullopt;
}

Attempt attempt(std::string_view text, std::string_view prefix, TakeCharacter take) {
    ReplayBuilder builder;
    const auto error = addRecords(builder, text.substr(prefix.size()), take);
    const std::size_t moves = builder.moves();
    // "replay" alone may start a title.
    const bool hasPrefix = prefix.size() > std::string_view("replay").size() || (!prefix.empty() && !error);
    return {.result = error ? *error : builder.finish(), .moves = moves, .hasPrefix = hasPrefix};
}

std::optional<std::string_view> otherSize(std::string_view text) {
    constexpr std::string_view prefix = "replay_";
    const std::string_view size =
        text.starts_with(prefix) || text.starts_with("replay:") ? text.substr(prefix.size(), 3) : "";
    const bool isSize = size.size() == 3 && isDigit(size[0]) && size[1] == 'x' && isDigit(size[2]);
    return isSize && size != "4x4" ? std::optional(size) : std::nullopt;
}

// Keeps the reading that gets furthest, so that the tail of a damaged replay cannot pass for a whole one.
void keepBetter(std::optional<Attempt>& best, Attempt next) {
    if (!next.hasPrefix && next.moves < convincingMoves) {
        return;
    }
    const auto merit = [](const Attempt& tried) { return tried.moves + (tried.hasPrefix ? convincingMoves : 0); };
    if (!best || merit(next) > merit(*best) + (next.result ? 0 : clearLead)) {
        best = std::move(next);
    }
}

// Where a replay with the usual prefix starts in the line. A file's name in a title does not play for long.
std::size_t prefixIn(std::string_view line, TakeCharacter take) {
    const std::size_t start = line.find("replay_");
    if (start == std::string_view::npos) {
        return start;
    }
    const std::string_view replay = line.substr(start);
    const bool isPlayed = std::ranges::any_of(prefixes, [&](std::string_view prefix) {
        return prefix.starts_with("replay_") && replay.starts_with(prefix) &&
               attempt(replay, prefix, take).moves >= convincingMoves;
    });
    return isPlayed ? start : std::string_view::npos;
}

Reading<Replay> readFrom(std::string_view text, std::size_t next, TakeCharacter take) {
    std::optional<Attempt> best;
    for (int skipped = 0; skipped <= mostTitleLines; ++skipped) {
        next = text.find_first_not_of('\n', next);
        if (next == std::string_view::npos) {
            break;
        }
        const std::size_t unindented = std::min(text.size(), text.find_first_not_of(" \t>\"'`", next));
        const std::string start = unwrapped(text, text.substr(unindented).starts_with("replay") ? unindented : next);
        for (const std::string_view prefix : prefixes) {
            if (start.starts_with(prefix)) {
                keepBetter(best, attempt(start, prefix, take));
            }
            if (best && best->result && best->hasPrefix && !otherSize(start)) {
                return std::move(best->result);
            }
        }
        if (const auto size = otherSize(start); size && (!best || best->moves < convincingMoves)) {
            return wrongSize(*size);
        }
        next = text.find('\n', next);
    }
    return best ? Reading<Replay>(std::move(best->result)) : std::nullopt;
}

Reading<Replay> read(std::string_view text, TakeCharacter take) {
    std::optional<std::size_t> start;
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = takeUntil(rest, '\n');
        if (const std::size_t prefix = prefixIn(line, take); prefix != std::string_view::npos) {
            if (start) {
                return atLine(number, {"read.secondReplay"});
            }
            start = static_cast<std::size_t>(line.data() - text.data()) + prefix;
        }
    }
    return readFrom(text, start.value_or(0), take);
}

} // namespace

Reading<Replay> readOlderReplay(const Source& source) {
    return readPastedOrSaved(source, read);
}

} // namespace twenty48::formats

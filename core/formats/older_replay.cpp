#include "formats/readers.hpp"
#include "formats/replay_builder.hpp"
#include "formats/text.hpp"

// The older form of 2048verse and 2048league. Nearly every character is a record and the prefix is optional, so it
// is recognised by playing it.
namespace twenty48::formats {
namespace {

// Longest first. The shorter ones are tried too, since the rest of a longer one could be records.
constexpr std::array<std::string_view, 5> prefixes{"replay_4x4", "replay_", "replay:", "replay", ""};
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
    const auto found = std::ranges::find(from95, character);
    return found == from95.end() ? std::nullopt : std::optional(95 + static_cast<int>(found - from95.begin()));
}

std::optional<Error> addRecords(ReplayBuilder& builder, std::string_view text) {
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t character = takeCharacter(text);
        if (character == '\n') {
            continue;
        }
        const auto code = codeOf(character);
        const auto error = code ? builder.add(allDirections[*code >> 5], (*code >> 2) & 3, *code & 3, (*code & 16) != 0)
                                : builder.strayCharacter(rest);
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

Attempt attempt(std::string_view text, std::string_view prefix) {
    ReplayBuilder builder;
    const auto error = addRecords(builder, text.substr(prefix.size()));
    const std::size_t moves = builder.moves();
    // "replay" alone may start a title.
    const bool hasPrefix = prefix.size() > std::string_view("replay").size() || (!prefix.empty() && !error);
    return {.result = error ? *error : builder.finish(), .moves = moves, .hasPrefix = hasPrefix};
}

std::optional<std::string_view> otherSize(std::string_view text) {
    constexpr std::string_view prefix = "replay_";
    const std::string_view size = text.starts_with(prefix) ? text.substr(prefix.size(), 3) : "";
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

} // namespace

Reading<Replay> readOlderReplay(std::string_view text) {
    std::optional<Attempt> best;
    for (int skipped = 0; skipped <= mostTitleLines && !text.empty(); ++skipped) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of('\n')));
        const std::string_view unindented = text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
        const std::string_view start = unindented.starts_with("replay") ? unindented : text;
        for (const std::string_view prefix : prefixes) {
            if (start.starts_with(prefix)) {
                keepBetter(best, attempt(start, prefix));
            }
            if (best && best->result && best->hasPrefix && !otherSize(start)) {
                return std::move(best->result);
            }
        }
        if (const auto size = otherSize(start); size && (!best || best->moves < convincingMoves)) {
            return wrongSize(*size);
        }
        takeUntil(text, '\n');
    }
    return best ? Reading<Replay>(std::move(best->result)) : std::nullopt;
}

} // namespace twenty48::formats

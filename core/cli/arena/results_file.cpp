#include "cli/arena/results_file.hpp"

#include "formats/text.hpp"
#include "rules/notation.hpp"

#include <charconv>
#include <ranges>

namespace twenty48::arena {
namespace {

constexpr std::string_view tag = "arena1";
constexpr std::string_view nothing = "-";
constexpr std::string_view startsMark = ", from boards #";
constexpr std::string_view untilMark = ", until ";

// The board comes last: it has a fixed length, so a line that was cut short never reads as a whole one.
struct Field {
    enum : std::uint8_t { Tag, Setup, Seed, Score, Moves, TotalNanos, WorstNanos, Buckets, Forfeit, Board, Count };
};

template <typename Number> bool readNumber(std::string_view text, Number& number) {
    const char* const first = text.data();
    const auto [stop, failure] = std::from_chars(first, first + text.size(), number);
    return failure == std::errc{} && stop == first + text.size();
}

bool readBuckets(std::string_view text, MoveTimes& times) {
    if (text == nothing) {
        return true;
    }
    for (const std::string_view pair : split(text, ' ')) {
        const auto halves = split(pair, ':');
        std::uint16_t bucket = 0;
        std::uint32_t count = 0;
        if (halves.size() != 2 || !readNumber(halves[0], bucket) || !readNumber(halves[1], count) ||
            bucket > MoveTimes::lastBucket || !times.counts.emplace(bucket, count).second) {
            return false;
        }
    }
    return true;
}

// A spreadsheet may put any field in quotes. None that we write starts with one.
std::vector<std::string> fieldsOf(std::string_view line) {
    std::vector<std::string> fields;
    for (const std::string_view field : split(line, '\t')) {
        const bool isQuoted = field.size() > 1 && field.starts_with('"') && field.ends_with('"');
        fields.push_back(isQuoted ? replaced(field.substr(1, field.size() - 2), "\"\"", "\"") : std::string(field));
    }
    return fields;
}

Result<GameResult> readGame(const std::vector<std::string>& fields) {
    if (std::ranges::any_of(fields, [](std::string_view field) { return contains(field, '\0'); })) {
        return Error{"command.resultNul"};
    }
    if (fields[Field::Tag] != tag) {
        const auto words = wordsOf(fields[Field::Tag]);
        return !words.empty() && words.front() == tag ? Error{"command.resultTabs"} : Error{"command.notResult"};
    }
    if (fields.size() != Field::Count) {
        return Error{"command.resultFields", {{"count", fields.size()}, {"wanted", int{Field::Count}}}};
    }
    GameResult game;
    std::uint64_t moves = 0;
    if (!readNumber(fields[Field::Seed], game.seed) || !readNumber(fields[Field::Score], game.score) ||
        !readNumber(fields[Field::Moves], moves)) {
        return Error{"command.resultNumbers"};
    }
    if (!readNumber(fields[Field::TotalNanos], game.times.totalNanos) ||
        !readNumber(fields[Field::WorstNanos], game.times.worstNanos) ||
        !readBuckets(fields[Field::Buckets], game.times) || game.times.moves() != moves) {
        return Error{"command.resultTimes"};
    }
    const auto board = parseBoardCode(fields[Field::Board]);
    if (!board) {
        return board.error();
    }
    game.board = *board;
    game.forfeit = fields[Field::Forfeit] == nothing ? "" : printable(fields[Field::Forfeit]);
    return game;
}

// Whether a write that stopped early could have left this: the start of a line of this setup, or of any if that is
// empty. Only such a line may be dropped, so any doubt counts against it.
bool isUnfinished(std::string_view line, std::string_view setup) {
    const auto fields = split(line, '\t');
    const auto fits = [&](std::size_t index) {
        const std::string_view field = fields[index];
        const bool isLast = index + 1 == fields.size();
        const auto matches = [&](std::string_view wanted) {
            return isLast ? wanted.starts_with(field) : wanted == field;
        };
        switch (index) {
        case Field::Tag:
            return matches(tag);
        case Field::Setup:
            return setup.empty() || matches(setup);
        case Field::Buckets:
            return matches(nothing) || consistsOf(field, "0123456789: ");
        case Field::Forfeit:
            return true;
        case Field::Board:
            return field.size() < cellCount && consistsOf(field, "0123456789abcdefgh");
        default:
            return consistsOf(field, decimalDigits) && (isLast || !field.empty());
        }
    };
    // A line that ends in a whole board was finished, and has lost a field since.
    return fields.size() <= Field::Count && !parseBoardCode(fields.back()) &&
           printable(line) == replaced(line, "\t", "?") &&
           std::ranges::all_of(std::views::iota(std::size_t{0}, fields.size()), fits);
}

// FNV-1a
std::string fingerprint(std::string_view text) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char letter : text) {
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
    }
    return std::to_string(hash);
}

} // namespace

std::optional<Error> Results::add(std::string_view gameSetup, const GameResult& game) {
    if (!setup.empty() && setup != gameSetup) {
        return Error{"command.resultSetup", {{"found", gameSetup}, {"wanted", setup}}};
    }
    setup = gameSetup;
    const GameResult& kept = games.emplace(game.seed, game).first->second;
    if (kept.score != game.score || kept.board != game.board) {
        return Error{"command.resultClash", {{"seed", game.seed}}};
    }
    return std::nullopt;
}

std::string describeSetup(std::string_view contestant, const Match& match) {
    std::string setup = printable(contestant);
    if (setup != contestant) {
        setup += " #" + fingerprint(contestant);
    }
    if (!match.starts.empty()) {
        std::string codes;
        for (const Board& board : match.starts) {
            codes += boardCode(board);
        }
        setup.append(startsMark).append(fingerprint(codes));
    }
    return match.until == 0 ? setup : setup.append(untilMark).append(std::to_string(tileValue(match.until)));
}

std::string_view matchIn(std::string_view setup) {
    return setup.substr(std::min({setup.rfind(startsMark), setup.rfind(untilMark), setup.size()}));
}

std::uint32_t untilIn(std::string_view setup) {
    const std::size_t mark = setup.rfind(untilMark);
    std::uint32_t tile = 0;
    return mark != std::string_view::npos && readNumber(setup.substr(mark + untilMark.size()), tile) ? tile : 0;
}

std::string resultLine(std::string_view setup, const GameResult& game) {
    std::string line = std::string(tag) + "\t" + std::string(setup) + "\t";
    for (const std::uint64_t number : {std::uint64_t{game.seed}, std::uint64_t{game.score}, game.times.moves(),
                                       game.times.totalNanos, game.times.worstNanos}) {
        line += std::to_string(number) + "\t";
    }
    std::string buckets;
    for (const auto& [bucket, count] : game.times.counts) {
        buckets += buckets.empty() ? "" : " ";
        buckets += std::to_string(bucket) + ":" + std::to_string(count);
    }
    for (const std::string& field : {buckets, game.forfeit}) {
        line += (field.empty() ? std::string(nothing) : field) + "\t";
    }
    return line + boardCode(game.board) + "\n";
}

Result<std::size_t> readResults(std::string_view bytes, Results& results) {
    const std::string text = decodeText(bytes);
    const auto lines = split(text, '\n');
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = trim(lines[index]);
        if (line.empty() || line.starts_with('#') || line.starts_with("\"#")) {
            continue;
        }
        if (index + 1 == lines.size() && isUnfinished(lines[index], results.setup)) {
            return bytes.find_last_of("\r\n") + 1;
        }
        const auto fields = fieldsOf(line);
        const auto game = readGame(fields);
        const auto error = game ? results.add(printable(fields[Field::Setup]), *game) : game.error();
        if (error) {
            return Error{"command.atLine", {{"line", index + 1}, {"cause", *error}}};
        }
    }
    return bytes.size();
}

} // namespace twenty48::arena

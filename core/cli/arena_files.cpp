#include "cli/arena_files.hpp"

#include "cli/arena/report.hpp"
#include "cli/input.hpp"
#include "formats/read.hpp"
#include "formats/text.hpp"
#include "record/codec.hpp"
#include "record/format.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace twenty48::cli {
namespace {

std::shared_ptr<std::FILE> openFile(const std::string& path, const char* mode) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    return file == nullptr ? nullptr : std::shared_ptr<std::FILE>(file, [](std::FILE* open) { std::fclose(open); });
}

// Not readFile, whose limit a long run outgrows.
Result<std::string> readLongFile(std::FILE* file, const std::string& path) {
    constexpr std::size_t limit = std::size_t{512} << 20;
    std::string text;
    std::string chunk(std::size_t{1} << 16, '\0');
    while (std::feof(file) == 0 && std::ferror(file) == 0 && text.size() <= limit) {
        text.append(chunk, 0, std::fread(chunk.data(), 1, chunk.size(), file));
    }
    if (std::ferror(file) != 0) {
        return cannotRead(path);
    }
    if (text.size() > limit) {
        return tooLarge(path, limit);
    }
    return text;
}

Error inFile(const std::string& path, const Error& cause) {
    return {"command.inFile", {{"file", path}, {"cause", cause}}};
}

// Returns how many of the bytes to keep.
Result<std::size_t> addGames(std::string_view bytes, const std::string& path, arena::Results& results) {
    auto kept = arena::readResults(bytes, results);
    if (!kept) {
        return inFile(path, kept.error());
    }
    if (*kept < bytes.size()) {
        warn({"command.unfinishedLine", {{"file", path}}});
    }
    return kept;
}

// Words, and not a board with a mistake in it: those are mostly digits, or one long code.
bool isTitle(std::string_view line) {
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(line, isDigit));
    const auto letters = static_cast<std::size_t>(std::ranges::count_if(line, isLetterOrDigit)) - digits;
    return letters >= digits &&
           std::ranges::all_of(wordsOf(line), [](std::string_view word) { return word.size() < 14; });
}

} // namespace

Result<ResultsLog> ResultsLog::open(const std::string& path, arena::Results& results) {
    ResultsLog log;
    log.path_ = path;
    log.file_ = openFile(path, "ab");
    const auto reading = log.file_ ? openFile(path, "rb") : nullptr;
    if (!reading) {
        const char* const cause = std::strerror(errno);
        return Error{"command.cannotOpen", {{"file", path}, {"cause", cause}}};
    }
    const auto bytes = readLongFile(reading.get(), path);
    if (!bytes) {
        return bytes.error();
    }
    // The lines that are added are UTF-8, and would make the whole file unreadable.
    if (contains(*bytes, '\0')) {
        return Error{"command.resultsNotUtf8", {{"file", path}}};
    }
    const auto kept = addGames(*bytes, path, results);
    if (!kept) {
        return kept.error();
    }
    if (*kept < bytes->size() && truncate(path.c_str(), static_cast<off_t>(*kept)) != 0) {
        return cannotWrite(path);
    }
    if (const auto error = log.append(*kept == 0 || contains("\r\n", (*bytes)[*kept - 1]) ? "" : "\n")) {
        return *error;
    }
    return log;
}

std::optional<Error> ResultsLog::append(const std::string& line) {
    if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
        return cannotWrite(path_);
    }
    return std::nullopt;
}

std::optional<Error> mergeResults(const std::string& path, arena::Results& results) {
    const auto file = path == "-" ? nullptr : openFile(path, "rb");
    if (!file && path != "-") {
        return cannotRead(path);
    }
    const auto bytes = readLongFile(file ? file.get() : stdin, path);
    const auto kept = bytes ? addGames(*bytes, path, results) : bytes.error();
    return kept ? std::nullopt : std::optional(kept.error());
}

Result<std::vector<Board>> readStarts(const std::string& path) {
    const auto text = readFile(path);
    if (!text) {
        return text.error();
    }
    std::vector<Board> starts;
    int number = 0;
    const std::string decoded = decodeText(*text);
    for (const std::string_view whole : split(decoded, '\n')) {
        ++number;
        const std::string_view line = trim(whole, " \t,;");
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto board = readBoard(line);
        if (board) {
            starts.push_back(board->board);
        } else if (!starts.empty() || !isTitle(line)) {
            return inFile(path, {"command.atLine", {{"line", number}, {"cause", board.error()}}});
        }
    }
    if (starts.empty()) {
        return Error{"command.noBoards", {{"file", path}}};
    }
    return starts;
}

Result<RecordFolder> RecordFolder::open(const std::string& path, std::string_view setup) {
    constexpr std::size_t longestName = 60;
    if (std::error_code failure; !std::filesystem::create_directories(path, failure) && failure) {
        errno = failure.value();
        return cannotWrite(path);
    }
    std::string name;
    for (const std::string_view part : wordsOf(setup)) {
        name.append(part).append("-");
    }
    // Two bots' commands may differ only in their punctuation, or at their end.
    if (name.size() > longestName || setup.starts_with("exec:")) {
        name = name.substr(0, longestName) + record_format::checksumOf(setup) + "-";
    }
    RecordFolder folder;
    folder.stem_ = std::filesystem::path(path) / name;
    return folder;
}

std::optional<Error> RecordFolder::keep(const Record& record) const {
    const std::string path = stem_ + std::to_string(record.seed) + ".txt";
    const auto file = openFile(path, "wb");
    const bool isWritten =
        file && std::fputs((encodeRecord(record) + "\n").c_str(), file.get()) >= 0 && std::fflush(file.get()) == 0;
    return isWritten ? std::nullopt : std::optional(cannotWrite(path));
}

Exit printReport(const arena::Results& results, const Arguments& arguments) {
    const std::string text = arguments.has("json") ? arena::reportJson(results) + "\n" : arena::reportText(results);
    std::fputs(text.c_str(), stdout);
    return Exit::Done;
}

} // namespace twenty48::cli

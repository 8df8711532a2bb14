#include "cli/input.hpp"

#include "formats/read.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <sys/stat.h>

namespace twenty48::cli {
namespace {

Argument fileNamed(const std::string& path) {
    return path == "-" ? Argument("file", Message{"command.standardInput"}) : Argument("file", path);
}

Result<std::string> readAll(std::FILE* file, const std::string& path) {
    constexpr std::size_t limit = std::size_t{8} << 20;
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (std::feof(file) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file);
        if (std::ferror(file) != 0) {
            return cannotRead(path);
        }
        bytes.append(chunk.data(), count);
        if (bytes.size() > limit) {
            return tooLarge(path, limit);
        }
    }
    return bytes;
}

// Such as game.txt or saves/12. A long one is a damaged replay, whose fault says more than a missing file would.
bool looksLikePath(std::string_view argument) {
    return argument.size() < 128 && argument.find_first_of(" \n\t,;|[{?#=:") == std::string_view::npos &&
           argument.find_first_of("./") != std::string_view::npos;
}

// The characters of replay_1.txt may be legal moves too.
bool isFileName(std::string_view argument) {
    return looksLikePath(argument) && (argument.ends_with(".txt") || argument.ends_with(".vrs"));
}

template <typename T> Result<T> readArgument(const std::string& argument, Result<T> (*read)(std::string_view)) {
    struct stat ignored{};
    if (argument != "-" && !isFileName(argument) && stat(argument.c_str(), &ignored) != 0) {
        auto given = read(argument);
        if (given || !looksLikePath(argument)) {
            return given ? given : Error{"command.norFile", {{"cause", given.error()}}};
        }
    }
    const auto bytes = readFile(argument);
    return bytes ? read(*bytes) : bytes.error();
}

} // namespace

Error cannotRead(const std::string& path) {
    const char* const cause = std::strerror(errno);
    return {"command.cannotRead", {fileNamed(path), {"cause", cause}}};
}

Error tooLarge(const std::string& path, std::size_t limit) {
    return {"command.tooLarge", {fileNamed(path), {"megabytes", limit >> 20}}};
}

Result<std::string> readFile(const std::string& path) {
    if (path == "-") {
        return readAll(stdin, path);
    }
    std::FILE* const file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) {
        return cannotRead(path);
    }
    auto bytes = readAll(file, path);
    std::fclose(file);
    return bytes;
}

Result<BoardReading> readBoardArgument(const std::string& argument) {
    return readArgument(argument, readBoard);
}

Result<Replay> readReplayArgument(const std::string& argument) {
    return readArgument(argument, readReplay);
}

Result<Verified> verifyArgument(const std::string& argument) {
    return readArgument(argument, verify);
}

} // namespace twenty48::cli

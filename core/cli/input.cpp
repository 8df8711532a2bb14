#include "cli/input.hpp"

#include "rules/notation.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace twenty48::cli {
namespace {

Error cannotRead(const std::string& name) {
    return {"cannot read " + name + ": " + std::strerror(errno)};
}

Result<std::string> readAll(std::FILE* file, const std::string& name) {
    constexpr std::size_t limit = std::size_t{8} << 20;
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (std::feof(file) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file);
        if (std::ferror(file) != 0) {
            return cannotRead(name);
        }
        bytes.append(chunk.data(), count);
        if (bytes.size() > limit) {
            return Error{name + " is over the limit of 8 MB"};
        }
    }
    return bytes;
}

} // namespace

Result<std::string> readFile(const std::string& path) {
    if (path == "-") {
        return readAll(stdin, "standard input");
    }
    std::FILE* const file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) {
        return cannotRead(path);
    }
    auto bytes = readAll(file, path);
    std::fclose(file);
    return bytes;
}

Result<Board> readBoardArgument(const std::string& argument) {
    auto bytes = readFile(argument);
    if (!bytes) {
        return parseBoardCode(argument);
    }
    bytes->erase(bytes->find_last_not_of(" \r\n") + 1);
    return parseBoardCode(*bytes);
}

} // namespace twenty48::cli

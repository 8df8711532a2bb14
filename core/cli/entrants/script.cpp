#include "cli/entrants/script.hpp"

#include "cli/input.hpp"
#include "engine/javascript.hpp"
#include "formats/text.hpp"
#include "rules/notation.hpp"

// From script_node.js.
extern "C" {
// Both write what went wrong, with a zero after it, and return its line or 0.
int nodeScriptStart(const char* source, char* fault, std::size_t capacity);
int nodeScriptFault(char* fault, std::size_t capacity);
}

namespace twenty48::cli {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool hasJavaScript = true;
#else
constexpr bool hasJavaScript = false;
#endif

std::optional<Error> faultBy(const std::string& path, auto ask) {
    std::array<char, 400> text{};
    const int line = ask(text.data(), text.size());
    if (text.front() == 0) {
        return std::nullopt;
    }
    const std::string place = line > 0 ? path + ":" + std::to_string(line) : path;
    return Error{"command.inScript", {{"place", place}, {"cause", arena::printable(text.data())}}};
}

} // namespace

Result<std::unique_ptr<engine::ScriptedPlayer>> Script::start([[maybe_unused]] engine::Effort effort,
                                                              [[maybe_unused]] int depth) const {
    if constexpr (hasJavaScript) {
        const auto fault =
            faultBy(path, [&](char* text, std::size_t size) { return nodeScriptStart(source.c_str(), text, size); });
        return fault ? *fault : engine::makeScriptedPlayer(engine::scoreInJavaScript, effort, depth);
    } else {
        return Error{"command.scriptNeedsNode"};
    }
}

Error Script::explain([[maybe_unused]] const Board& board) const {
    if constexpr (hasJavaScript) {
        return {"command.onBoard", {{"cause", *faultBy(path, nodeScriptFault)}, {"board", boardCode(board)}}};
    } else {
        return {"command.scriptNeedsNode"};
    }
}

Result<Script> readScript(const std::string& path) {
    const auto bytes = hasJavaScript ? readFile(path) : Error{"command.scriptNeedsNode"};
    return bytes ? Result<Script>(Script{path, decodeText(*bytes)}) : bytes.error();
}

} // namespace twenty48::cli

#include "cli/command.hpp"

#include "report/words.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace twenty48::cli {
namespace {

std::map<std::string_view, Command>& registry() {
    static std::map<std::string_view, Command> registered;
    return registered;
}

} // namespace

std::uint64_t Arguments::number(std::string_view name) const {
    return std::strtoull(text(name).c_str(), nullptr, 10);
}

Registration::Registration(Command command) {
    command.options.push_back({"json", "", "Print one JSON object"});
    const std::string_view name = command.name;
    registry().emplace(name, std::move(command));
}

const std::map<std::string_view, Command>& commands() {
    return registry();
}

void warn(const Message& message) {
    std::fprintf(stderr, "twenty48: %s\n", word(message).c_str());
}

Exit fail(Exit status, const Error& error) {
    warn(error);
    return status;
}

Error cannotWrite(std::string_view path) {
    const char* const cause = std::strerror(errno);
    return {"command.cannotWrite", {{"file", path}, {"cause", cause}}};
}

} // namespace twenty48::cli

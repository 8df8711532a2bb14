#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"

namespace twenty48::web {
namespace {

std::optional<Level> levelNamed(const std::string& name) {
    const auto level = parseLevel(name);
    return level ? std::optional(*level) : std::nullopt;
}

template <auto Command> void tellLevel(const std::string& name) {
    if (const auto level = levelNamed(name)) {
        (analysis.levels().*Command)(*level);
    }
}

} // namespace

EMSCRIPTEN_BINDINGS(levels) {
    using emscripten::function;
    // Any other name leaves the choice to the page.
    function("chooseLevel(name)", +[](const std::string& name) { analysis.levels().choose(levelNamed(name)); });
    function("setUsualLevel(name)", &tellLevel<&LevelChoice::setUsual>);
    function("missLevel(name)", &tellLevel<&LevelChoice::miss>);
    function("giveLevel(bytes)", +[](const std::string& bytes) { analysis.levels().give(bytes); });
    function("levelInUse", +[] { return std::string(nameOf(analysis.levelInUse())); });
    function("describeLevel", +[] { return valueOf(describe(analysis.levelInUse())); });
}

} // namespace twenty48::web

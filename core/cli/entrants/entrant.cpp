#include "cli/entrants/entrant.hpp"

#include "cli/entrants/bot.hpp"
#include "formats/text.hpp"

#include <climits>

namespace twenty48::cli {

std::unique_ptr<arena::Contestant> Entrant::enter() const {
    if (!botCommand.empty()) {
        return enterBot(botCommand, botTimeoutSeconds);
    }
    return arena::enter(std::move(*engine::makePlayer(weights, player, effort, depth)));
}

Option effortOption() {
    return {"effort", "EFFORT", "How hard the player thinks", "normal", Choices{"fast", "normal", "deep"}};
}

engine::Effort effortOf(const Arguments& arguments) {
    return *engine::parseEffort(arguments.text("effort"));
}

std::vector<Option> withEntrantOptions(const std::vector<Option>& more) {
    std::vector<Option> options{
        {"player", "NAME", "quick, greedy, edge, corner, coach, expert, or exec:COMMAND for a bot", "expert"},
        effortOption(),
        {"depth", "N",
         "Look exactly N of the player's own moves ahead, whatever the effort: at most 12 for expert, 8 for coach, "
         "and 9 for greedy, edge and corner",
         "", Range{1, INT_MAX}},
        {"timeout", "SECONDS", "How long a bot may take for a move", "10", Range{1, 86'400}},
        weightsOption(),
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Result<Entrant> readEntrant(const Arguments& arguments, const ChosenWeights& chosen) {
    const std::string& effortName = arguments.text("effort");
    Entrant entrant;
    entrant.weights = chosen.weights;
    entrant.player = entrant.description = arguments.text("player");
    entrant.effort = effortOf(arguments);
    entrant.depth = static_cast<int>(arguments.number("depth"));
    entrant.botTimeoutSeconds = static_cast<int>(arguments.number("timeout"));

    if (constexpr std::string_view prefix = "exec:"; entrant.player.starts_with(prefix)) {
        entrant.botCommand = trim(std::string_view(entrant.player).substr(prefix.size()));
        if (entrant.botCommand.empty()) {
            return Error{"command.botWithoutCommand"};
        }
        return entrant;
    }
    if (const auto player = engine::makePlayer(entrant.weights, entrant.player, entrant.effort, entrant.depth);
        !player) {
        const bool isUnknown = player.error().code == "engine.player";
        return isUnknown ? Error{"command.orBot", {{"cause", player.error()}}} : player.error();
    }
    if (entrant.player != "quick") {
        entrant.description += entrant.depth > 0 ? ", depth " + std::to_string(entrant.depth) : ", " + effortName;
    }
    if (!chosen.checksum.empty()) {
        entrant.description += ", weights " + chosen.checksum;
    }
    return entrant;
}

} // namespace twenty48::cli

#include "cli/entrants/entrant.hpp"

#include "cli/entrants/bot.hpp"
#include "engine/adviser.hpp"
#include "formats/text.hpp"
#include "record/format.hpp"

#include <climits>

namespace twenty48::cli {

namespace {

std::string searchOf(const Entrant& entrant, const Arguments& arguments) {
    return entrant.depth > 0 ? ", depth " + std::to_string(entrant.depth) : ", " + arguments.text("effort");
}

Result<Entrant> withScript(Entrant entrant, const std::string& path, const Arguments& arguments) {
    const auto script = readScript(path);
    if (!script) {
        return script.error().code == "command.scriptNeedsNode"
                   ? script.error()
                   : Error{"command.scriptFile", {{"cause", script.error()}}};
    }
    if (const auto player = script->start(entrant.effort, entrant.depth); !player) {
        return player.error();
    }
    entrant.script = *script;
    // An edited file is another player, whose games must not join the earlier ones.
    entrant.description += searchOf(entrant, arguments) + ", text " + record_format::checksumOf(script->source);
    return entrant;
}

Result<Entrant> withSettings(Entrant entrant, const Arguments& arguments) {
    for (const std::string& setting : arguments.has("set") ? arguments.texts("set") : Choices{}) {
        const auto tuning = engine::withSetting(entrant.tuning.value_or(engine::tuningOf(entrant.effort)), setting);
        if (!tuning) {
            return tuning.error();
        }
        entrant.tuning = *tuning;
        entrant.description += ", " + setting;
    }
    return entrant;
}

Result<Entrant> readEntrant(const std::string& name, const Arguments& arguments, const ChosenWeights& chosen) {
    Entrant entrant;
    entrant.weights = chosen.weights;
    entrant.player = entrant.description = name;
    entrant.effort = effortOf(arguments);
    entrant.depth = static_cast<int>(arguments.number("depth"));
    entrant.botTimeoutSeconds = static_cast<int>(arguments.number("timeout"));

    if (constexpr std::string_view prefix = "script:"; name.starts_with(prefix)) {
        return withScript(std::move(entrant), name.substr(prefix.size()), arguments);
    }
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
        entrant.description += searchOf(entrant, arguments);
    }
    if (!chosen.checksum.empty()) {
        entrant.description += ", weights " + chosen.checksum;
    }
    return entrant.player == ratedPlayer ? withSettings(std::move(entrant), arguments) : entrant;
}

} // namespace

Result<std::unique_ptr<arena::Contestant>> Entrant::enter() const {
    if (script) {
        auto scripted = script->start(effort, depth);
        if (!scripted) {
            return scripted.error();
        }
        return arena::enter(std::move(*scripted), [this](const Board& board) { return script->explain(board); });
    }
    if (!botCommand.empty()) {
        return enterBot(botCommand, botTimeoutSeconds);
    }
    return arena::enter(builtIn());
}

std::unique_ptr<engine::Player> Entrant::builtIn() const {
    if (tuning) {
        return std::make_unique<engine::Adviser>(weights, *tuning, depth);
    }
    return std::move(*engine::makePlayer(weights, player, effort, depth));
}

Option effortOption() {
    return {"effort", "EFFORT", "How hard the player thinks", "normal", Choices{"fast", "normal", "deep"}};
}

engine::Effort effortOf(const Arguments& arguments) {
    return *engine::parseEffort(arguments.text("effort"));
}

std::vector<Option> withEntrantOptions(Players players, const std::vector<Option>& more) {
    std::vector<Option> options{
        {.name = "player",
         .value = "NAME",
         .help = "quick, greedy, edge, corner, coach, expert, exec:COMMAND for a bot, or script:FILE for a JavaScript "
                 "function score(board)",
         .fallback = "expert",
         .repeats = players == Players::Several},
        effortOption(),
        {"depth", "N",
         "Look exactly N of the player's own moves ahead, whatever the effort: at most 12 for expert, 8 for coach, "
         "and 9 for greedy, edge, corner and a script",
         "", Range{1, INT_MAX}},
        {"timeout", "SECONDS", "How long a bot may take for a move", "10", Range{1, 86'400}},
        {.name = "set", .value = "NAME=VALUE", .help = "Change a constant of the expert's search", .repeats = true},
        weightsOption(),
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Result<std::vector<Entrant>> readEntrants(const Arguments& arguments, const ChosenWeights& chosen) {
    if (arguments.has("set") && std::ranges::count(arguments.texts("player"), ratedPlayer) == 0) {
        return Error{"command.setNeedsExpert"};
    }
    std::vector<Entrant> entrants;
    for (const std::string& name : arguments.texts("player")) {
        if (std::ranges::count(arguments.texts("player"), name) > 1) {
            return Error{"command.playerTwice", {{"name", name}}};
        }
        auto entrant = readEntrant(name, arguments, chosen);
        if (!entrant) {
            return entrant.error();
        }
        entrants.push_back(std::move(*entrant));
    }
    return entrants;
}

Exit statusOfEntrantError(const Error& error) {
    return error.code == "command.scriptFile" || error.code == "command.inScript" ? Exit::BadInput : Exit::BadUsage;
}

} // namespace twenty48::cli

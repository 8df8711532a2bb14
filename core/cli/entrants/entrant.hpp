#pragma once

#include "cli/arena/match.hpp"
#include "cli/entrants/script.hpp"
#include "cli/weights.hpp"
#include "engine/expert/tuning.hpp"

namespace twenty48::cli {

// Who plays, from the options that `hint` and `arena` share.
struct Entrant {
    engine::Weights weights;
    std::string player;
    engine::Effort effort = engine::Effort::Normal;
    int depth = 0;
    // The expert's, where --set changed it.
    std::optional<engine::Tuning> tuning;
    // The COMMAND of exec:COMMAND, and otherwise empty.
    std::string botCommand;
    int botTimeoutSeconds = 0;
    std::optional<Script> script;
    // The player and as many of the options as affect it.
    std::string description;

    // The entrant has to outlive it.
    Result<std::unique_ptr<arena::Contestant>> enter() const;
    // The same, for one that is neither a script nor a bot.
    std::unique_ptr<engine::Player> builtIn() const;
};

Option effortOption();
engine::Effort effortOf(const Arguments& arguments);

enum class Players : std::uint8_t { One, Several };

// The shared options, and then `more`.
std::vector<Option> withEntrantOptions(Players players, const std::vector<Option>& more);

// One for each --player.
Result<std::vector<Entrant>> readEntrants(const Arguments& arguments, const ChosenWeights& chosen);

// A script that cannot be read or run is bad input, and any other error of readEntrants is bad usage.
Exit statusOfEntrantError(const Error& error);

} // namespace twenty48::cli

#pragma once

#include "cli/arena/match.hpp"
#include "cli/command.hpp"

namespace twenty48::cli {

// Who plays, from the options that `hint` and `arena` share.
struct Entrant {
    std::string player;
    engine::Effort effort = engine::Effort::Normal;
    int depth = 0;
    // The COMMAND of exec:COMMAND, and otherwise empty.
    std::string botCommand;
    int botTimeoutSeconds = 0;
    // The player and as many of the options as affect it.
    std::string description;

    std::unique_ptr<arena::Contestant> enter() const;
};

// The shared options, and then `more`.
std::vector<Option> withEntrantOptions(const std::vector<Option>& more);

Result<Entrant> readEntrant(const Arguments& arguments);

} // namespace twenty48::cli

#pragma once

#include "cli/arena/match.hpp"
#include "cli/weights.hpp"

namespace twenty48::cli {

// Who plays, from the options that `hint` and `arena` share.
struct Entrant {
    engine::Weights weights;
    std::string player;
    engine::Effort effort = engine::Effort::Normal;
    int depth = 0;
    // The COMMAND of exec:COMMAND, and otherwise empty.
    std::string botCommand;
    int botTimeoutSeconds = 0;
    // The player and as many of the options as affect it.
    std::string description;

    // The entrant has to outlive it.
    std::unique_ptr<arena::Contestant> enter() const;
};

Option effortOption();
engine::Effort effortOf(const Arguments& arguments);

// The shared options, and then `more`.
std::vector<Option> withEntrantOptions(const std::vector<Option>& more);

Result<Entrant> readEntrant(const Arguments& arguments, const ChosenWeights& chosen);

} // namespace twenty48::cli

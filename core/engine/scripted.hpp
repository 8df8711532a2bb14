#pragma once

// The classic players' lookahead, with a user's function as the formula.

#include "engine/player.hpp"

#include <functional>

namespace twenty48::engine {

// Higher is better, on any scale. An answer that is not finite is a failure. Answers are remembered, so the same board
// has to get the same one.
using ScoreFunction = std::function<double(const Board& slid)>;

class ScriptedPlayer {
public:
    virtual ~ScriptedPlayer() = default;

    // Nothing once the function has failed. It is then not called again.
    virtual std::optional<Advice> advise(const Board& board) = 0;
    // The board that it failed on.
    virtual const Board& failedOn() const = 0;
};

// A depth of 0 leaves it to the effort, as for the classic players.
Result<std::unique_ptr<ScriptedPlayer>> makeScriptedPlayer(ScoreFunction score, Effort effort, int depth);

} // namespace twenty48::engine

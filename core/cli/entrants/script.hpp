#pragma once

// `--player script:FILE`. Only the WebAssembly command has JavaScript to run it in.

#include "cli/arena/match.hpp"

namespace twenty48::cli {

struct Script {
    std::string path;
    std::string source;

    // Runs the file afresh. Its function then is the one that scores, until the next script starts.
    Result<std::unique_ptr<engine::ScriptedPlayer>> start(engine::Effort effort, int depth) const;
    // After the function has failed on this board.
    Error explain(const Board& board) const;
};

Result<Script> readScript(const std::string& path);

} // namespace twenty48::cli

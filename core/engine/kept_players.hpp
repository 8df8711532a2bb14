#pragma once

#include "engine/player.hpp"

#include <string>

namespace twenty48::engine {

// Keeps the last player of each effort between requests. A new one has tables to allocate and cold caches, which can
// take as long as its search.
class KeptPlayers {
public:
    explicit KeptPlayers(const Weights& weights) : weights_(weights) {}

    // As makePlayer. The player lasts until another is asked for at that effort.
    Result<Player*> get(std::string_view name, Effort effort, int depth = 0);

    // For when a file of the weights has been replaced.
    void clear() { kept_ = {}; }

private:
    struct Kept {
        std::string name;
        int depth = 0;
        std::unique_ptr<Player> player;
    };

    const Weights& weights_;
    std::array<Kept, 3> kept_;
};

} // namespace twenty48::engine

#include "engine/kept_players.hpp"

namespace twenty48::engine {

Result<Player*> KeptPlayers::get(std::string_view name, Effort effort, int depth) {
    Kept& kept = kept_[static_cast<std::size_t>(effort)];
    if (!kept.player || kept.name != name || kept.depth != depth) {
        // Freed first, so that two tables never count towards the heap's high-water mark.
        kept.player.reset();
        auto made = makePlayer(weights_, name, effort, depth);
        if (!made) {
            return made.error();
        }
        kept = {std::string(name), depth, std::move(*made)};
    }
    return kept.player.get();
}

} // namespace twenty48::engine

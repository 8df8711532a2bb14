#include "cli/arena/endings.hpp"

#include "rules/slide.hpp"

namespace twenty48::arena {

std::map<std::uint32_t, std::array<std::size_t, climbStages.size()>> endingsOf(const Results& results) {
    // What the tiles' sum may still lack of the goal in each later stage. It grows by 2.2 a move.
    constexpr std::array<std::uint32_t, climbStages.size() - 1> mostLacking{1100, 300, 0};
    std::map<std::uint32_t, std::array<std::size_t, climbStages.size()>> endings;
    for (const auto& [seed, game] : results.games) {
        if (!canMove(game.board)) {
            const std::uint32_t goal = 2 * tileValue(game.board.largest());
            const auto isReached = [&](std::uint32_t lacking) { return game.board.tileSum() + lacking >= goal; };
            ++endings[goal][std::ranges::count_if(mostLacking, isReached)];
        }
    }
    return endings;
}

} // namespace twenty48::arena

#include "engine/proof.hpp"

#include "rules/slide.hpp"
#include "rules/spawn_odds.hpp"

namespace twenty48::engine {
namespace {

// After the move that is rated. Each further one takes twenty times as long.
constexpr int movesInProof = 2;

// Each move can double a tile only once.
bool hasTilesFor(const Board& board, Exponent goal, int moves) {
    std::uint32_t sum = 0;
    for (const Exponent tile : board.cells) {
        sum += tile + moves >= goal ? tileValue(tile) : 0;
    }
    return sum >= tileValue(goal);
}

// Whatever tiles come.
bool isSureToMake(const Board& slid, Exponent goal, int moves) {
    if (slid.largest() >= goal || !hasTilesFor(slid, goal, moves)) {
        return slid.largest() >= goal;
    }
    bool isSure = true;
    sumOverSpawns(slid, spawnTenths, [&](const Board& spawned) {
        isSure = isSure && std::ranges::any_of(allDirections, [&](Direction direction) {
                     const Slide next = slide(spawned, direction);
                     return next.moved && isSureToMake(next.board, goal, moves - 1);
                 });
        return 0;
    });
    return isSure;
}

std::optional<double> provedChance(const Board& slid, Exponent goal) {
    // With the largest tile of all made, only the end of the game is left to avoid.
    if (const double risk = twenty48::riskOfEnding(slid); risk == 1 || slid.largest() >= goal) {
        return roundedShare(1 - risk);
    }
    return isSureToMake(slid, goal, movesInProof) ? std::optional(1.0) : std::nullopt;
}

} // namespace

Rating withProofs(const Board& board, const Rating& estimates, const Advice& advice) {
    constexpr double clearGain = 0.02;
    const std::optional<Direction> estimated = estimates.best();
    if (!estimated) {
        return estimates;
    }
    Rating rating = estimates;
    std::array<std::pair<double, double>, 4> proved{};
    for (const Direction direction : allDirections) {
        const std::size_t move = indexOf(direction);
        if (const auto chance =
                rating.moves[move] ? provedChance(slide(board, direction).board, rating.milestone) : std::nullopt) {
            rating.moves[move] = {.chance = *chance, .isExact = true};
            proved[move] = {*chance, *advice.values[move]};
        }
    }
    const auto surest = static_cast<std::size_t>(std::ranges::max_element(proved) - proved.begin());
    const bool isGain = proved[surest].first > rating.of(*estimated)->chance + clearGain;
    const std::size_t hint = isGain ? surest : indexOf(*estimated);
    const double top = rating.moves[hint]->chance;
    for (std::size_t index = 0; index < rating.moves.size(); ++index) {
        // The hint leads by a step at least, so that whoever takes the highest chance finds it.
        if (auto& move = rating.moves[index]; move && index != hint && top > 0 && move->chance >= top) {
            move = {.chance = roundedShare(top - chanceStep), .isExact = move->isExact && move->chance == top};
        }
    }
    return rating;
}

} // namespace twenty48::engine

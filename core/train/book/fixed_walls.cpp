#include "train/book/fixed_walls.hpp"

#include "engine/network/features.hpp"
#include "train/book/bitboard_of.hpp"

namespace twenty48::train {
namespace {

// All four bits of each wall's cell.
constexpr Bitboard wallMask = 0x0fff0fff;

} // namespace

FixedWalls::FixedWalls(std::string_view wallsCode, Exponent largestFree, int lastSum, const Worth& worthOfEnding)
    : walls_(bitboardOf(wallsCode)),
      solution_({.layouts = {{wallMask}},
                 .largestFree = largestFree,
                 .lastSum = lastSum,
                 .mostTwins = 2,
                 .worthOfEnding = [walls = walls_, worthOfEnding](Bitboard slid) {
                     return static_cast<endgame::Chance>(worthOfEnding((slid & ~wallMask) | walls) * endgame::certain);
                 }}) {
    while (solution_.advance()) {
    }
}

std::optional<float> FixedWalls::chanceAfter(Bitboard slid) const {
    const Bitboard upright = engine::uprightOf(slid).board;
    const auto chance = (upright & wallMask) == walls_ ? solution_.after(upright | wallMask) : std::nullopt;
    return chance ? std::optional(static_cast<float>(*chance) / endgame::certain) : std::nullopt;
}

FixedWalls solveBefore65536(const engine::Network& network) {
    return {"fed0cba000000000", 9, 1060, [&network](Bitboard slid) { return 1 - network.riskOf(slid); }};
}

} // namespace twenty48::train

#include "engine/expert/features.hpp"

namespace twenty48::engine::features {
namespace {

// The last two are for the coarse view.
constexpr std::array<std::array<int, 6>, patternCount> patterns{{
    {0, 1, 2, 3, 4, 5},
    {4, 5, 6, 7, 8, 9},
    {0, 1, 2, 4, 5, 6},
    {4, 5, 6, 8, 9, 10},
    {0, 1, 2, 3, 4, 5},
    {0, 1, 2, 4, 5, 6},
}};

std::array<Bytes, 2> labelsFor(unsigned large) {
    const auto isPresent = [large](int tile) {
        return tile >= firstLarge && ((large >> (tile - firstLarge)) & 1) != 0;
    };
    Bytes fine{};
    Bytes coarse{};
    std::uint8_t label = 0;
    for (int tile = 1; tile <= largestPacked; ++tile) {
        label += (tile <= firstLarge || isPresent(tile)) && label + 1U < labelCount ? 1 : 0;
        fine[tile] = label;
    }
    label = 0;
    for (int tile = largestPacked; tile >= firstLarge; --tile) {
        label += isPresent(tile) ? 1 : 0;
        coarse[tile] = label;
    }
    return {fine, coarse};
}

} // namespace

Tables::Tables() : largeTiles(), labels(), cells() {
    for (unsigned pair = 0; pair < largeTiles.size(); ++pair) {
        largeTiles[pair] = static_cast<std::uint16_t>(((1U << (pair / 16)) | (1U << (pair % 16))) >> firstLarge);
    }
    for (unsigned large = 0; large < labels.size(); ++large) {
        labels[large] = labelsFor(large);
    }
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        for (int place = 0; place < 6; ++place) {
            for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
                const int cell = turnCell(patterns[pattern][place], symmetry);
                cells[pattern / 2][place][(2 * symmetry) + (pattern % 2)] =
                    static_cast<std::uint8_t>((cell / 2) + (8 * (cell % 2)));
            }
        }
    }
}

const Tables tables;

} // namespace twenty48::engine::features

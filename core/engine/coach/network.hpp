#pragma once

// The small network, which is the player `coach` and judges the expert's early game. It sums a weight for the tiles in
// each row, column and 2x2 square of a board that has just been slid, and gives the board's outlook: 1 - E[outlookDecay
// ^ moves left], when the same network picks each move.

#include "engine/bitboard.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twenty48::engine::coach {

inline constexpr float outlookDecay = 0.997F;

// A feature is a shape and the four tiles in it. The shapes: outer line, inner line, and corner, edge and middle
// square.
inline constexpr std::size_t featureCount = 5 * rowCount;
using Features = std::array<std::uint32_t, 17>;

inline Features featuresOf(Bitboard board) {
    const auto upsideDown = [](Bitboard rows) {
        rows = std::rotl(rows, 32);
        return ((rows >> 16) & 0x0000ffff0000ffff) | ((rows & 0x0000ffff0000ffff) << 16);
    };
    const auto line = [](std::uint32_t shape, Bitboard rows, int row) { return (shape << 16) | rowAt(rows, row); };
    const auto square = [](std::uint32_t shape, Bitboard rows, int topLeft) {
        rows >>= 4 * topLeft;
        return (shape << 16) | static_cast<std::uint32_t>((rows & 0xff) | ((rows >> 8) & 0xff00));
    };
    // Each side of the board in turn is brought to the top.
    const Bitboard left = transpose(board);
    const Bitboard bottom = upsideDown(board);
    const Bitboard right = upsideDown(left);
    const Bitboard halfTurned = upsideDown(transpose(bottom));
    return {line(0, board, 0),   line(0, board, 3),    line(0, left, 0),    line(0, left, 3),
            line(1, board, 1),   line(1, board, 2),    line(1, left, 1),    line(1, left, 2),
            square(2, board, 0), square(2, bottom, 0), square(2, right, 0), square(2, halfTurned, 0),
            square(3, board, 1), square(3, bottom, 1), square(3, left, 1),  square(3, right, 1),
            square(4, board, 5)};
}

// Features that are mirror images share one weight, so the eight images of a board have one outlook.
struct Sharing {
    Sharing();

    std::vector<std::uint32_t> weightOfFeature;
    std::uint32_t weightCount = 0;
};

// The file that holds the weights, which are logits.
std::string encodeWeights(std::span<const float> weights);

class Network {
public:
    // Nothing if the bytes are not as many as encodeWeights gives.
    static std::optional<Network> decode(std::string_view bytes);

    float outlook(Bitboard slid) const {
        int sum = 0;
        for (const std::uint32_t feature : featuresOf(slid)) {
            sum += weights_[feature];
        }
        const int reach = static_cast<int>(outlooks_.size() / 2);
        return outlooks_[std::clamp(sum, -reach, reach) + reach];
    }

private:
    Network(std::string_view encodedWeights, const Sharing& sharing);

    std::vector<std::int16_t> weights_;
    // By the sum of the weights.
    std::vector<float> outlooks_;
};

} // namespace twenty48::engine::coach

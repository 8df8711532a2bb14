#pragma once

// The finish is the last 60 moves or so before 32768, where most games are lost. This network gives the chance of
// making that tile, so a search of it needs no other rule, and its values are the ratings.

#include "engine/bitboard.hpp"
#include "engine/layers.hpp"

#include <memory>
#include <optional>
#include <string>

namespace twenty48::engine::finish {

inline constexpr Exponent goal = 15;
// It begins when the tiles sum to this much less than the goal.
inline constexpr int firstLack = 128;

// For a board with a move to make. Once that move could make the goal, the next climb has begun.
bool covers(const Board& board);

inline constexpr std::size_t featureCount = 1472;
using Features = std::array<std::uint16_t, 45>;

// The file of weights belongs to these exact features.
Features featuresOf(Bitboard slid);

struct Network : Layers<featureCount, 128> {
    NarrowUnits output{};
    float outputBias = 0;

    // Nothing if the bytes are not such a network's.
    static std::optional<std::shared_ptr<const Network>> decode(std::string_view bytes);
    std::string encode() const;

    // Given that the next tile does not end the game.
    float chanceOf(const Units& units) const;
    // It is 1 where the slide made the goal, and 0 only where every new tile ends the game.
    float chanceAfter(Bitboard slid) const;
};

} // namespace twenty48::engine::finish

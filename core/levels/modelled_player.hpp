#pragma once

// A model of a person at play: a taste in boards, a short look ahead, a habit, and slips. It knows the rules, and
// nothing of the expert.

#include "rules/bitboard.hpp"

#include <string_view>
#include <vector>

namespace twenty48::levels {

// How much larger a large tile looks: by its exponent, by the cube of that, or by its value.
enum class Sight : std::uint8_t { Exponent, Cube, Value };

// What each feature of a row or column is worth to the player. Home is the top left corner.
struct Taste {
    Sight sight = Sight::Exponent;
    // For each empty cell, each pair that can merge, and a largest tile at an end of its line.
    float room = 0;
    float pairs = 0;
    float ends = 0;
    // Against tiles that have not merged, a line that both rises and falls, and steps between neighbours.
    float bulk = 0;
    float disorder = 0;
    float roughness = 0;
    // For tiles that are early on a path which winds from home, or near home.
    float snake = 0;
    float slope = 0;
    // How much worse than the present board a lost game looks.
    float dread = 1e6F;
};

struct Manner {
    std::string_view name;
    Taste taste;
    // How many of its own moves it looks ahead. It looks one further with `crowdedFrom` empty cells or fewer.
    int depth = 1;
    int crowdedFrom = -1;
    // Of a thousand moves: those made without looking ahead, and those made with the wrong key.
    int hasty = 0;
    int fumbled = 0;
    // It moves down, away from its home row, only when forced or to save the game.
    bool shunsDown = false;
};

class ModelledPlayer {
public:
    explicit ModelledPlayer(const Manner& manner);

    // The board after its slide, or the same board when the game is over.
    Bitboard move(Bitboard board, Rng& rng) const;

private:
    float score(Bitboard slid) const;
    float valueOf(Bitboard slid, int movesLeft, float lost) const;

    Manner manner_;
    const RowSlides* slides_;
    // For each of the four rows, and then for any column.
    std::vector<std::array<float, rowCount>> lines_;
};

// The board after any legal slide, or the same board when there is none.
Bitboard randomMove(Bitboard board, Rng& rng);

} // namespace twenty48::levels

#pragma once

// What one human level makes of a move. `twenty48-dev fit-level` makes its file, level-NAME.bin.

#include "engine/logistic.hpp"
#include "levels/level.hpp"
#include "rules/bitboard.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace twenty48::levels {

class ModelledPlayer;
struct Network;

// Estimates lie between these, so that 0 and 1 are left for what is certain.
inline constexpr double slimmestEstimate = 1e-5;
inline constexpr double surestEstimate = 0.999;

inline double logitOf(double chance) {
    return engine::logit(std::clamp(chance, slimmestEstimate, surestEstimate));
}

// Copies share the weights.
class Model {
public:
    // Nothing if the bytes are not a level's file, or are damaged.
    static std::optional<Model> decode(std::string_view bytes);
    static std::string encode(Level level, const Network& network);

    Level level() const { return level_; }

    // The mean of the modelled players' chances of making `goal`, which is that of the board before the slide. It is 0
    // only where every new tile ends the game, and 1 only where the slide made the goal.
    double chanceAfter(const Board& after, Exponent goal) const;

private:
    Model(Level level, std::shared_ptr<const Network> network);

    double chanceAtSight(const Board& slid) const;
    double chanceAfterPlay(Bitboard slid, Exponent goal) const;

    Level level_;
    std::shared_ptr<const Network> network_;
    // Only for a level whose players make the first moves.
    std::shared_ptr<const std::vector<ModelledPlayer>> players_;
};

} // namespace twenty48::levels

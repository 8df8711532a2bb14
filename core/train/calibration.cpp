#include "train/calibration.hpp"

#include "engine/rate.hpp"
#include "train/trials.hpp"

namespace twenty48::train {

void Calibration::add(const Board& board, bool takesBestMove) {
    const Rating rating = engine::rate(board);
    const Direction direction = takesBestMove ? *rating.best() : randomMove(board, rng_);
    const double chance = rating.of(direction)->chance;
    Tenth& tenth = tenths_[std::min(tenths_.size() - 1, static_cast<std::size_t>(chance * 10))];
    if (tenth.positions == quota_) {
        return;
    }
    ++tenth.positions;
    tenth.chanceSum += chance;
    for (std::uint32_t game = 0; game < gamesEach_; ++game) {
        ++tenth.games;
        tenth.successes += playsTo(rating.milestone, afterMove(board, direction, rng_), rng_) ? 1 : 0;
    }
}

} // namespace twenty48::train

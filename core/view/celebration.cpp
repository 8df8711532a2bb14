#include "view/celebration.hpp"

#include "rules/rng.hpp"
#include "view/motion.hpp"

#include <cmath>
#include <numbers>

namespace twenty48::view {
namespace {

constexpr float rippleTime = 450;
constexpr float rippleSpacing = 190;
constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

// 1 until this share of the progress, and then down to 0.
float fadeFrom(float start, float progress) {
    return std::min(1.0F, (1 - progress) / (1 - start));
}

} // namespace

Celebration Celebration::win(int cell) {
    Celebration celebration;
    celebration.duration_ = 2600;
    celebration.cell_ = cell;
    celebration.ripples_ = 3;
    celebration.confetti_ = 130;
    celebration.fillsBoard_ = true;
    celebration.glows_ = true;
    return celebration;
}

Celebration Celebration::largestTile(int cell, Exponent exponent) {
    Celebration celebration;
    celebration.confetti_ = std::max(0, 5 * (exponent - 5));
    celebration.duration_ = slideTime + (celebration.confetti_ > 0 ? 750 : rippleTime);
    celebration.cell_ = cell;
    celebration.ripples_ = 1;
    return celebration;
}

Celebration Celebration::bestScore() {
    Celebration celebration;
    celebration.duration_ = 1100;
    celebration.glows_ = true;
    return celebration;
}

void Celebration::addTo(Festivity& festivity, float elapsed) const {
    // It begins as the tiles meet.
    const float since = elapsed - slideTime;
    if (since < 0 || elapsed >= duration_) {
        return;
    }
    const float progress = since / (duration_ - slideTime);
    for (int index = 0; index < ripples_; ++index) {
        const float spread = (since - (static_cast<float>(index) * rippleSpacing)) / rippleTime;
        if (spread >= 0 && spread < 1) {
            festivity.ripples.push_back({cell_, 1 + (easeOut(spread) * (fillsBoard_ ? 1.6F : 0.45F)), 1 - spread});
        }
    }
    for (int index = 0; index < confetti_; ++index) {
        festivity.confetti.push_back(confetto(index, progress));
    }
    if (glows_) {
        (fillsBoard_ ? festivity.glow : festivity.edgeGlow) = easeOut(since / 200) * fadeFrom(0.4F, progress);
    }
}

// Each is thrown from the tile to a place of its own, and flutters down from there.
Confetto Celebration::confetto(int index, float progress) const {
    Rng rng(static_cast<Seed>(index));
    const auto between = [&rng](float least, float most) {
        return least + ((most - least) * static_cast<float>(rng.below(1000)) / 1000);
    };
    const int tileRow = cell_ / boardSide;
    const auto column = static_cast<float>(cell_ % boardSide);
    const auto row = static_cast<float>(tileRow);
    const float heading = between(0, fullTurn);
    const float reach = between(0.6F, 1.15F);
    const float across = fillsBoard_ ? between(-0.4F, 3.4F) - column : reach * std::cos(heading);
    const float down = fillsBoard_ ? between(-0.7F, 2.2F) - row : reach * std::sin(heading);

    const float thrown = easeOut(progress / (fillsBoard_ ? between(0.16F, 0.34F) : 0.7F));
    const float fallen = progress * progress * (fillsBoard_ ? between(1.2F, 2.6F) : 0.25F);
    const float flutter = heading + (progress * duration_ / between(90, 200));
    const float length = between(0.09F, 0.15F) * (fillsBoard_ ? 1 : 0.75F);
    // The bright middle of the palette, from 8 to 1024.
    return {.colour = static_cast<Exponent>(3 + (index % 8)),
            .column = column + (thrown * (across + (0.05F * std::sin(flutter / 2)))),
            .row = row + (thrown * down) + fallen,
            .length = length,
            .width = length * (0.15F + (0.45F * std::abs(std::cos(flutter)))),
            .angle = heading + (progress * between(-5, 5)),
            .opacity = fadeFrom(0.65F, progress)};
}

} // namespace twenty48::view

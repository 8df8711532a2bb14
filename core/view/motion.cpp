#include "view/motion.hpp"

namespace twenty48::view {
namespace {

constexpr float popTime = 130;
constexpr float appearTime = 150;
constexpr float blockedTime = 140;
constexpr float popGrowth = 0.16F;
constexpr float blockedLean = 0.05F;

// Rises from 0 to 1 and falls back.
float hump(float progress) {
    const float clamped = std::clamp(progress, 0.0F, 1.0F);
    return 4 * clamped * (1 - clamped);
}

Sprite spriteAt(int cell, Exponent exponent, float scale = 1) {
    const int row = cell / boardSide;
    return {exponent, static_cast<float>(cell % boardSide), static_cast<float>(row), scale};
}

std::vector<Sprite> spritesOf(const Board& board) {
    std::vector<Sprite> sprites;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (board.cells[cell] != 0) {
            sprites.push_back(spriteAt(cell, board.cells[cell]));
        }
    }
    return sprites;
}

} // namespace

float easeOut(float progress) {
    const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
    return 1 - (left * left * left);
}

Motion Motion::still(const Board& board) {
    return {Kind::Still, board};
}

Motion Motion::appearing(const Board& board) {
    return {Kind::Appearing, board};
}

Motion Motion::playing(const Turn& turn) {
    Motion motion(Kind::Playing, turn.slide.board);
    motion.end_.cells[turn.spawn.cell] = turn.spawn.exponent;
    motion.turn_ = turn;
    return motion;
}

Motion Motion::rewinding(const Turn& turn) {
    Motion motion(Kind::Rewinding, turn.before);
    motion.turn_ = turn;
    return motion;
}

Motion Motion::blocked(const Board& board, Direction direction) {
    Motion motion(Kind::Blocked, board);
    motion.direction_ = direction;
    return motion;
}

float Motion::duration() const {
    constexpr std::array durations{0.0F, appearTime, slideTime + popTime, slideTime, blockedTime};
    return durations[static_cast<std::size_t>(kind_)];
}

std::vector<Sprite> Motion::spritesAt(float elapsed) const {
    if (elapsed >= duration()) {
        return spritesOf(end_);
    }
    if (kind_ == Kind::Playing) {
        return playingAt(elapsed);
    }
    const float progress = elapsed / duration();
    if (kind_ == Kind::Rewinding) {
        return sliding(1 - easeOut(progress));
    }
    std::vector<Sprite> sprites = spritesOf(end_);
    for (Sprite& sprite : sprites) {
        if (kind_ == Kind::Appearing) {
            sprite.scale = easeOut(progress);
        } else {
            sprite.column += stepOf(direction_).x * blockedLean * hump(progress);
            sprite.row += stepOf(direction_).y * blockedLean * hump(progress);
        }
    }
    return sprites;
}

std::vector<Sprite> Motion::sliding(float progress) const {
    std::vector<Sprite> sprites;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (const Exponent exponent = turn_.before.cells[cell]; exponent != 0) {
            Sprite sprite = spriteAt(cell, exponent);
            const Sprite target = spriteAt(turn_.slide.destination[cell], exponent);
            sprite.column += (target.column - sprite.column) * progress;
            sprite.row += (target.row - sprite.row) * progress;
            sprites.push_back(sprite);
        }
    }
    return sprites;
}

std::vector<Sprite> Motion::playingAt(float elapsed) const {
    std::vector<Sprite> sprites;
    // The new tile starts while the others settle, so that a fast player sees it sooner.
    if (const float grown = easeOut((elapsed - (slideTime / 2)) / appearTime); grown > 0) {
        sprites.push_back(spriteAt(turn_.spawn.cell, turn_.spawn.exponent, grown));
    }
    if (elapsed < slideTime) {
        const std::vector<Sprite> moving = sliding(easeOut(elapsed / slideTime));
        sprites.insert(sprites.end(), moving.begin(), moving.end());
        return sprites;
    }
    const float popScale = 1 + (popGrowth * hump((elapsed - slideTime) / popTime));
    for (int cell = 0; cell < cellCount; ++cell) {
        if (const Exponent exponent = turn_.slide.board.cells[cell]; exponent != 0) {
            sprites.push_back(spriteAt(cell, exponent, turn_.slide.mergedAt(cell) ? popScale : 1));
        }
    }
    return sprites;
}

} // namespace twenty48::view

#include "levels/modelled_player.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace twenty48::levels {
namespace {

constexpr float blocked = std::numeric_limits<float>::lowest();

constexpr std::array<float, cellCount> snakePlaces{1,     0.7F,  0.5F,  0.35F, 0.08F, 0.12F, 0.17F, 0.25F,
                                                   0.06F, 0.04F, 0.03F, 0.02F, 0,     0,     0.01F, 0.01F};
constexpr std::array<float, cellCount> slopePlaces{1,    0.7F, 0.5F, 0.4F,  0.6F, 0.4F,  0.25F, 0.2F,
                                                   0.3F, 0.2F, 0.1F, 0.05F, 0.1F, 0.05F, 0,     0};

const RowSlides& rowSlides() {
    static const RowSlides slides(RowSlides::Largest::Merge);
    return slides;
}

float heightOf(Exponent tile, Sight sight) {
    const auto height = sight == Sight::Value ? tileValue(tile) : sight == Sight::Cube ? tile * tile * tile : tile;
    return static_cast<float>(height);
}

float scoreLine(Bitboard line, const Taste& taste) {
    float score = 0;
    float rises = 0;
    float falls = 0;
    Exponent last = 0;
    for (int place = 0; place < boardSide; ++place) {
        const Exponent tile = cellAt(line, place);
        const float height = heightOf(tile, taste.sight);
        if (place > 0) {
            const float step = height - heightOf(cellAt(line, place - 1), taste.sight);
            (step > 0 ? rises : falls) += std::abs(step);
        }
        if (tile == 0) {
            score += taste.room;
            continue;
        }
        score += (tile == last ? taste.pairs : 0) - (taste.bulk * height);
        score -= last == 0 ? 0 : taste.roughness * std::abs(height - heightOf(last, taste.sight));
        last = tile;
    }
    const bool isLargestAtEnd =
        line != 0 && std::max(cellAt(line, 0), cellAt(line, 3)) >= std::max(cellAt(line, 1), cellAt(line, 2));
    return score + (isLargestAtEnd ? taste.ends : 0) - (taste.disorder * std::min(rises, falls));
}

// By value whatever the sight, or a merge would look like a loss.
float scorePlaces(Bitboard line, int row, const Taste& taste) {
    float score = 0;
    for (int column = 0; column < boardSide; ++column) {
        const int cell = (row * boardSide) + column;
        score += heightOf(cellAt(line, column), Sight::Value) *
                 ((taste.snake * snakePlaces[cell]) + (taste.slope * slopePlaces[cell]));
    }
    return score;
}

} // namespace

ModelledPlayer::ModelledPlayer(const Manner& manner) : manner_(manner), slides_(&rowSlides()), lines_(boardSide + 1) {
    for (Bitboard line = 0; line < rowCount; ++line) {
        lines_.back()[line] = scoreLine(line, manner.taste);
        for (int row = 0; row < boardSide; ++row) {
            lines_[row][line] = lines_.back()[line] + scorePlaces(line, row, manner.taste);
        }
    }
}

float ModelledPlayer::score(Bitboard slid) const {
    const Bitboard columns = transpose(slid);
    float sum = 0;
    for (int line = 0; line < boardSide; ++line) {
        sum += lines_[line][rowAt(slid, line)] + lines_.back()[rowAt(columns, line)];
    }
    return sum;
}

// Like a person, it thinks of a new 4 only where there is little room.
float ModelledPlayer::valueOf(Bitboard slid, int movesLeft, float lost) const {
    if (movesLeft == 0) {
        return score(slid);
    }
    const auto afterSpawn = [&](Bitboard spawned) {
        const auto slides = slides_->slideAll(spawned);
        std::array<float, 4> scores{};
        std::ranges::transform(slides, scores.begin(),
                               [&](Bitboard next) { return next == spawned ? blocked : score(next); });
        if (movesLeft == 1) {
            return std::max(lost, std::ranges::max(scores));
        }
        // Far ahead, it follows only the two moves that look best.
        float best = lost;
        for (int followed = 0; followed < (movesLeft == 2 ? 2 : 4); ++followed) {
            const auto next = std::ranges::max_element(scores) - scores.begin();
            if (std::exchange(scores[next], blocked) > blocked) {
                best = std::max(best, valueOf(slides[next], movesLeft - 1, lost));
            }
        }
        return best;
    };
    const int room = emptyCount(slid);
    if (room <= 2) {
        return meanOverSpawns(slid, afterSpawn);
    }
    float sum = 0;
    for (Bitboard cells = emptyCells(slid); cells != 0; cells &= cells - 1) {
        sum += afterSpawn(slid | (cells & (0 - cells)));
    }
    return sum / static_cast<float>(room);
}

Bitboard ModelledPlayer::move(Bitboard board, Rng& rng) const {
    const int mood = rng.below(1000);
    if (mood < manner_.fumbled) {
        return randomMove(board, rng);
    }
    const bool isHasty = mood < manner_.fumbled + manner_.hasty;
    const int depth = isHasty ? 1 : manner_.depth + (emptyCount(board) <= manner_.crowdedFrom ? 1 : 0);
    const auto slides = slides_->slideAll(board);
    Bitboard best = board;
    float bestValue = blocked;
    const float lost = score(board) - manner_.taste.dread;
    // A tie goes to the move towards home.
    for (const Direction direction : {Direction::Up, Direction::Left, Direction::Right, Direction::Down}) {
        const Bitboard slid = slides[indexOf(direction)];
        const bool isShunned =
            direction == Direction::Down && manner_.shunsDown && bestValue > lost + (0.75F * manner_.taste.dread);
        if (slid == board || isShunned) {
            continue;
        }
        if (const float value = valueOf(slid, depth - 1, lost); value > bestValue) {
            best = slid;
            bestValue = value;
        }
    }
    return best;
}

Bitboard randomMove(Bitboard board, Rng& rng) {
    auto slides = rowSlides().slideAll(board);
    // NOLINTNEXTLINE(modernize-use-ranges): the Clang of Debian 12 cannot compile that form.
    const auto count = static_cast<int>(std::remove(slides.begin(), slides.end(), board) - slides.begin());
    return count == 0 ? board : slides[rng.below(count)];
}

} // namespace twenty48::levels

#include "coach/review.hpp"

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

double stakeOf(const Rating& rating) {
    double worst = 0;
    for (const Direction direction : allDirections) {
        worst = std::max(worst, costOf(rating, direction));
    }
    return worst;
}

bool fits(const Rating& rating, const Board& board) {
    return rating.milestone == goalOf(rating.level, board) &&
           std::ranges::all_of(allDirections, [&](Direction direction) {
               return rating.of(direction).has_value() == slide(board, direction).moved;
           });
}

// A spawn is noted when it moves the chance as far as an inaccuracy would, and by whole points.
Luck luckOf(const ReviewedMove& move) {
    constexpr double noticeable = 0.02;
    if (move.luck() >= noticeable && isFault(gradeOfFall(move.afterSpawn, move.afterMove))) {
        return Luck::Lucky;
    }
    // An end that came nine times in ten is the move's doing.
    constexpr double allButLost = 0.1;
    const bool isFall = move.luck() <= -noticeable && isFault(gradeOfFall(move.afterMove, move.afterSpawn));
    return isFall && (move.afterSpawn > 0 || move.afterMove > allButLost) ? Luck::Unlucky : Luck::Ordinary;
}

// For the goal of the position before. A goal that has risen is made or a move away, and one that has fallen back is
// not rated any more.
double chanceAfterSpawn(const Rating& before, Direction played, const Rating& after) {
    if (after.milestone > before.milestone) {
        return 1;
    }
    return after.milestone < before.milestone && after.best() ? before.of(played)->chance : after.chance();
}

} // namespace

Review::Review(Replay replay) : replay_(std::move(replay)) {}

bool Review::add(const Rating& rating) {
    if (isComplete() || !fits(rating, nextBoard()) || (!ratings_.empty() && rating.level != level())) {
        return false;
    }
    if (!ratings_.empty()) {
        judge(ratings_.back(), replay_.steps[moves_.size()].direction, rating);
    }
    ratings_.push_back(rating);
    return true;
}

// A fault counts by what it lost for good: the way from its best chance down to the highest that any move had again.
// One that was made while the game was still in hand goes before any that came once half of the chance was gone.
std::optional<std::size_t> Review::turningPoint() const {
    if (!isComplete() || canMove(replay_.lastBoard())) {
        return std::nullopt;
    }
    std::size_t first = moves_.size();
    for (; first > 0 && moves_[first - 1].milestone == moves_.back().milestone; --first) {
    }
    std::optional<std::size_t> found;
    std::pair<bool, double> most{};
    double bestSince = 0;
    for (std::size_t end = moves_.size(); end > first; --end) {
        const ReviewedMove& move = moves_[end - 1];
        bestSince = std::max(bestSince, move.afterMove);
        const double lasting = move.before - bestSince;
        const std::pair weight(2 * move.before >= moves_[first].before, lasting);
        if (move.isFault() && lasting > 0 && weight > most) {
            most = weight;
            found = end - 1;
        }
    }
    return found;
}

void Review::judge(const Rating& before, Direction played, const Rating& after) {
    ReviewedMove move{.played = played,
                      .best = *before.best(),
                      .grade = gradeOf(before, played),
                      .milestone = before.milestone,
                      .before = before.chance(),
                      .afterMove = before.of(played)->chance,
                      .afterSpawn = chanceAfterSpawn(before, played, after)};
    move.spawn = luckOf(move);

    constexpr Exponent firstStage = 9;
    const auto tile = std::max<Exponent>(replay_.boardAt(moves_.size()).largest() + 1, firstStage);
    if (stages_.empty() || stages_.back().tile != tile) {
        stages_.push_back({.tile = tile});
    }
    for (ReviewedStage* const part : {&whole_, &stages_.back()}) {
        part->cost += costOf(before, played);
        part->stake += stakeOf(before);
    }
    summary_.accuracy = whole_.accuracy();
    if (move.isFault()) {
        faults_.push_back(moves_.size());
        summary_.inaccuracies += move.grade == Grade::Inaccuracy ? 1 : 0;
        summary_.mistakes += move.grade == Grade::Mistake ? 1 : 0;
        summary_.blunders += move.grade == Grade::Blunder ? 1 : 0;
    }
    if (move.spawn == Luck::Lucky) {
        ++summary_.luckySpawns;
        summary_.gainedByLuck += move.luck();
    } else if (move.spawn == Luck::Unlucky) {
        ++summary_.unluckySpawns;
    }
    blame(move);
    moves_.push_back(move);
}

// The odds that a move accepts are that move's doing, also when they come true some moves later.
void Review::blame(const ReviewedMove& move) {
    // A person's chance is far from certain on the calmest board, and that part of the risk is in no tile's reach.
    const bool isSameGoal = !moves_.empty() && moves_.back().milestone == move.milestone;
    peak_ = level() == Level::Expert ? 1 : std::max(isSameGoal ? peak_ : 0, move.before);
    // Slips that are too small for a grade still add up.
    acceptedRisk_ = std::min(acceptedRisk_, peak_ - move.before) + move.loss();
    summary_.lostToMoves += move.isFault() ? move.loss() : 0;
    if (move.luck() >= 0) {
        acceptedRisk_ = std::max(acceptedRisk_ - move.luck(), 0.0);
        return;
    }
    const double invited = -move.luck() * acceptedRisk_ / std::max(peak_ - move.afterMove, chanceStep);
    acceptedRisk_ += invited;
    if (move.spawn == Luck::Unlucky) {
        summary_.lostToMoves += invited;
        summary_.lostToLuck += -move.luck() - invited;
    }
}

} // namespace twenty48

#include "coach/review.hpp"

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

double stakeOf(const Rating& rating) {
    double worst = 0;
    for (const Direction direction : allDirections) {
        worst = std::max(worst, rating.costOf(direction));
    }
    return worst;
}

bool fits(const Rating& rating, const Board& board) {
    return rating.milestone == milestoneOf(board) && std::ranges::all_of(allDirections, [&](Direction direction) {
               return rating.of(direction).has_value() == slide(board, direction).moved;
           });
}

// A spawn is noted when it ends a live game, or moves the outlook as far as an inaccuracy would and the chance too.
Luck luckOf(const MoveRating& afterMove, const Rating& next, double chanceGained) {
    const auto best = next.best();
    const double outlook = best ? next.of(*best)->outlook : 0;
    if (chanceGained > 0 && gradeOfFall(outlook, afterMove.outlook) != Grade::Good) {
        return Luck::Lucky;
    }
    // An end that came nine times in ten is the move's doing.
    constexpr double allButLost = 0.1;
    const bool isFall = best ? gradeOfFall(afterMove.outlook, outlook) != Grade::Good : afterMove.outlook > allButLost;
    const bool isUnlucky = chanceGained < 0 && isFall;
    return isUnlucky ? Luck::Unlucky : Luck::Ordinary;
}

} // namespace

Review::Review(Replay replay) : replay_(std::move(replay)) {}

bool Review::add(const Rating& rating) {
    if (isComplete() || !fits(rating, nextBoard())) {
        return false;
    }
    if (!ratings_.empty()) {
        judge(ratings_.back(), replay_.steps[moves_.size()].direction, rating);
    }
    ratings_.push_back(rating);
    return true;
}

void Review::judge(const Rating& before, Direction played, const Rating& after) {
    ReviewedMove move{.played = played,
                      .best = *before.best(),
                      .grade = gradeOf(before, played),
                      .milestone = before.milestone,
                      .before = before.chance(),
                      .afterMove = before.of(played)->chance,
                      .afterSpawn = after.milestone > before.milestone ? 1 : after.chance()};
    move.best = move.grade == Grade::Best ? played : move.best;
    move.spawn = luckOf(*before.of(played), after, move.luck());

    cost_ += before.costOf(played);
    stake_ += stakeOf(before);
    summary_.accuracy = stake_ > 0 ? 100 * (1 - (cost_ / stake_)) : 100;
    if (move.isFault()) {
        faults_.push_back(moves_.size());
        summary_.inaccuracies += move.grade == Grade::Inaccuracy ? 1 : 0;
        summary_.mistakes += move.grade == Grade::Mistake ? 1 : 0;
        summary_.blunders += move.grade == Grade::Blunder ? 1 : 0;
        summary_.lostToMoves += move.loss();
    }
    if (move.spawn == Luck::Lucky) {
        ++summary_.luckySpawns;
        summary_.gainedByLuck += move.luck();
    } else if (move.spawn == Luck::Unlucky) {
        ++summary_.unluckySpawns;
        summary_.lostToLuck -= move.luck();
    }
    moves_.push_back(move);
}

} // namespace twenty48

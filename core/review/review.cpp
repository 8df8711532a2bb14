#include "review/review.hpp"

#include "rules/slide.hpp"

namespace twenty48 {
namespace {

// A move that costs this much outlook earns half the credit of the best.
constexpr double halfCreditCost = 0.004;

double creditFor(double cost) {
    return halfCreditCost / (halfCreditCost + cost);
}

bool fits(const Rating& rating, const Board& board) {
    return rating.milestone == milestoneOf(board) && std::ranges::all_of(allDirections, [&](Direction direction) {
               return rating.of(direction).has_value() == slide(board, direction).moved;
           });
}

// A spawn is noted when it moves the outlook as far as an inaccuracy would, and the chance the same way.
Luck luckOf(const MoveRating& afterMove, const Rating& next, double chanceGained) {
    const auto best = next.best();
    const double gained = (best ? next.of(*best)->outlook : 0) - afterMove.outlook;
    if (gained >= inaccuracyCost && chanceGained > 0) {
        return Luck::Lucky;
    }
    return gained <= -inaccuracyCost && chanceGained < 0 ? Luck::Unlucky : Luck::Ordinary;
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
    move.spawn = luckOf(*before.of(played), after, move.luck());

    if (std::ranges::count(before.moves, std::optional<MoveRating>()) < 3) {
        credit_ += creditFor(before.costOf(played));
        summary_.accuracy = 100 * credit_ / static_cast<double>(++choices_);
    }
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

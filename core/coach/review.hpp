#pragma once

// The judgement of a game. Give it the rating of nextBoard() until isComplete(); what it has so far can be shown
// at any time, and each rating takes constant time.

#include "coach/grade.hpp"
#include "formats/replay.hpp"

namespace twenty48 {

enum class Luck : std::uint8_t { Ordinary, Lucky, Unlucky };

// All three chances are of the same milestone, that of the position before the move.
struct ReviewedMove {
    Direction played = Direction::Up;
    Direction best = Direction::Up;
    Grade grade = Grade::Best;
    Luck spawn = Luck::Ordinary;
    Exponent milestone = firstGoal;
    // With the best move, with the move played, and once the new tile had appeared.
    double before = 0;
    double afterMove = 0;
    double afterSpawn = 0;

    // Never negative.
    double loss() const { return before - afterMove; }
    // Negative for a bad spawn.
    double luck() const { return afterSpawn - afterMove; }
    bool isFault() const { return twenty48::isFault(grade); }
};

struct ReviewSummary {
    // Of what the worst moves would have cost, the percentage that the player kept.
    double accuracy = 100;
    std::uint32_t inaccuracies = 0;
    std::uint32_t mistakes = 0;
    std::uint32_t blunders = 0;
    std::uint32_t luckySpawns = 0;
    std::uint32_t unluckySpawns = 0;
    // Sums of chance, over the faults and the spawns counted above. Chances recover, so these can pass 1. Where faults
    // had raised the risk, their share of what an unlucky spawn took is lost to moves.
    double lostToMoves = 0;
    double lostToLuck = 0;
    double gainedByLuck = 0;

    // From 0 to 1, and nothing if nothing was lost.
    std::optional<double> blameOnMoves() const {
        return lostToMoves + lostToLuck > 0 ? std::optional(lostToMoves / (lostToMoves + lostToLuck)) : std::nullopt;
    }
};

// The part of a game that leads to one new largest tile. The first is all the way to 512.
struct ReviewedStage {
    Exponent tile = 0;
    double cost = 0;
    double stake = 0;

    // As ReviewSummary::accuracy.
    double accuracy() const { return stake > 0 ? 100 * (1 - (cost / stake)) : 100; }
};

class Review {
public:
    explicit Review(Replay replay);

    const Replay& replay() const { return replay_; }
    // One more than the moves.
    std::size_t positionCount() const { return replay_.steps.size() + 1; }
    bool isComplete() const { return ratings_.size() == positionCount(); }
    const Board& nextBoard() const { return replay_.boardAt(std::min(ratings_.size(), replay_.steps.size())); }

    // False, and no change, when the review is complete or the rating cannot be that of nextBoard(), or is of another
    // level than those before.
    bool add(const Rating& rating);

    // By position. Their chance() is what a chart of the game plots.
    const std::vector<Rating>& ratings() const { return ratings_; }
    // Entry n is the move from position n. It is there once position n + 1 is rated.
    const std::vector<ReviewedMove>& moves() const { return moves_; }
    // The indexes in moves() of the inaccuracies, mistakes and blunders.
    const std::vector<std::size_t>& faults() const { return faults_; }
    const ReviewSummary& summary() const { return summary_; }
    const std::vector<ReviewedStage>& stages() const { return stages_; }
    // That of the ratings, and the expert's before the first.
    Level level() const { return ratings_.empty() ? Level::Expert : ratings_.front().level; }
    // Where the game was really lost, as an index in moves(). Nothing until the review is complete, for a game that is
    // not over, or when no fault is to blame.
    std::optional<std::size_t> turningPoint() const;

private:
    void judge(const Rating& before, Direction played, const Rating& after);
    void blame(const ReviewedMove& move);

    Replay replay_;
    std::vector<Rating> ratings_;
    std::vector<ReviewedMove> moves_;
    std::vector<std::size_t> faults_;
    ReviewSummary summary_;
    std::vector<ReviewedStage> stages_;
    ReviewedStage whole_;
    // The part of the present risk of failing that moves brought, and that luck has not yet made good.
    double acceptedRisk_ = 0;
    // The chance that this risk is measured from.
    double peak_ = 1;
};

} // namespace twenty48

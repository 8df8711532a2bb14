#include "train/trials.hpp"

namespace twenty48::train {
namespace {

using engine::ChanceModel;
using engine::Effort;

// In the sum of the tiles, which grows by 2.2 a move.
constexpr int earlyPlayout = 130;
constexpr int laterPlayout = 300;

constexpr std::array<std::pair<std::string_view, int>, 6> players{
    {{"random", 0}, {"quick", 0}, {"greedy", 2}, {"corner", 1}, {"corner", 2}, {"coach", 1}}};
constexpr std::size_t middlingPlayer = 4;

} // namespace

Trials::Trials(const engine::Weights& weights, const ChanceModel& model, const Baseline& baseline, Play play, Seed seed)
    : model_(model), baseline_(baseline), play_(std::move(play)), rng_(seed), follower_(weights) {
    for (const auto& [name, depth] : players) {
        weaker_.push_back(std::move(*Mover::make(weights, name, depth)));
    }
}

// A later board is as likely to be near its goal as far from it.
Board Trials::hintsOwn(bool isEarly) {
    constexpr std::array<Exponent, 16> goals{12, 12, 13, 13, 13, 13, 14, 14, 14, 14, 15, 15, 15, 15, 15, 16};
    const int goal = static_cast<int>(tileValue(goals[rng_.below(goals.size())]));
    const int farthest = std::array{512, 512, 1024, goal / 2}[rng_.below(4)];
    const int sum = isEarly ? rng_.below(3072) : goal - 1 - rng_.below(farthest);
    const std::size_t step = std::min<std::size_t>(sum / ChanceModel::sumStep, baseline_.boards.size() - 1);
    const std::vector<Board>& boards = baseline_.boards[step];
    const Board& start = boards[rng_.below(static_cast<int>(boards.size()))];
    return play_({.start = start,
                  .seed = static_cast<Seed>(rng_.next()),
                  .goal = milestoneOf(start),
                  .lastSum = start.tileSum() + (sum % ChanceModel::sumStep)});
}

Board Trials::nextPosition() {
    const int kind = rng_.below(100);
    if (kind < 10) {
        return lastEnd_;
    }
    Mover& weak = weaker_[rng_.below(static_cast<int>(weaker_.size()))];
    if (kind < 40) {
        return anyOf(weak.play(startingBoard(rng_), 1400, rng_), rng_);
    }
    const Board own = hintsOwn(rng_.below(4) == 0);
    if (kind < 62 || !canMove(own)) {
        return own;
    }
    if (kind < 75) {
        return weaker_.front().play(own, 1 + rng_.below(4), rng_).back();
    }
    return kind < 95 ? anyOf(weak.play(own, 150, rng_), rng_) : scrambled(own, rng_);
}

engine::Evidence Trials::evidenceOn(const Board& board, Effort effort) {
    engine::ExpertSearch& search = follower_.searchAt(effort);
    search.advise(board);
    return evidenceOf(search, model_);
}

void Trials::addPosition() {
    tryMoves(nextPosition());
}

void Trials::addEnding() {
    const auto game = weaker_[rng_.below(static_cast<int>(weaker_.size()))].play(startingBoard(rng_), 1400, rng_);
    for (const int among : {2, 4, 8}) {
        tryMoves(game[game.size() - 1 - rng_.below(std::min(among, static_cast<int>(game.size())))]);
    }
}

void Trials::addCrises() {
    const auto game = weaker_[middlingPlayer].play(startingBoard(rng_), 4000, rng_);
    // The few games that go far are the only source of such boards.
    for (std::size_t draw = 0; draw < 2 + (game.size() / 250); ++draw) {
        if (const Board& board = anyOf(game, rng_); board.emptyCount() <= 2) {
            tryMoves(board);
        }
    }
}

void Trials::tryMoves(const Board& board) {
    if (engine::finish::covers(board)) {
        return;
    }
    const Effort effort = rng_.below(5) == 0 ? Effort::Normal : Effort::Fast;
    const engine::Evidence start = evidenceOn(board, effort);
    const int length = start.network == 0 ? earlyPlayout : laterPlayout;
    Playout playout{.start = {}, .seed = static_cast<Seed>(rng_.next()), .goal = start.goal, .effort = effort};
    if (const std::uint32_t lastSum = board.tileSum() + length + rng_.below(length);
        lastSum + laterPlayout / 2 < tileValue(start.goal)) {
        playout.lastSum = lastSum;
    }
    for (const Direction direction : allDirections) {
        if (const auto& move = start.moves[indexOf(direction)]; !move || move->risk == 1) {
            continue;
        }
        do {
            playout.start = afterMove(board, direction, rng_);
        } while (!canMove(playout.start));
        lastEnd_ = play_(playout);
        const bool madeGoal = lastEnd_.largest() >= start.goal;
        trials_.push_back({start, direction, madeGoal, madeGoal ? engine::Evidence{} : evidenceOn(lastEnd_, effort)});
    }
}

} // namespace twenty48::train

#include "train/network/self_play.hpp"

#include "levels/modelled_player.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

using engine::sumOf;

constexpr int stageSum = StartBoards::stageSum;
constexpr float lambda = 0.5F;
// A move is looked into if the odds of losing after it are at most about this share above the best one's.
constexpr float rivalMargin = 0.5F;
constexpr float leastRiskToSearch = 0.08F;
// A little smaller than `fast`. A price of waiting, or doubt, would be learned and then charged again.
constexpr engine::Tuning searchTuning{
    .stake = 2e-4, .passes = 2, .boards = 4000, .lastMoves = 0, .waiting = 0, .doubt = 0};
// What even the best boards of a sum risk is forgotten within about this many moves. Otherwise the danger at the end of
// a climb would drown the differences between the moves on the way.
constexpr float horizon = 16;
constexpr float lowShare = 0.15F;
// With three large tiles or fewer there is time to mend anything, so there all risk fades, though slowly.
constexpr float calmHorizon = 256;
constexpr std::uint32_t sumStep = 16;

float mostRiskOfRival(float best) {
    return best * (1 + (rivalMargin * (1 - best)));
}

Bitboard afterRandomMoves(Bitboard board, Rng& rng) {
    for (int moves = 1 + rng.below(24); moves > 0; --moves) {
        const Bitboard slid = levels::randomMove(board, rng);
        const Bitboard next = slid == board ? board : withSpawn(slid, rng);
        board = engine::legalMoves(next).count > 0 ? next : board;
    }
    return board;
}

} // namespace

SelfPlay::SelfPlay(const NetworkRegimen& regimen, std::uint64_t seed)
    : regimen_(regimen), rng_(seed), starts_(regimen), lowRisks_(regimen.lastSum / sumStep, 1e-3F),
      judge_(searchTuning), search_(judge_, searchTuning) {}

std::vector<Lesson> SelfPlay::lessons(const engine::Network& network, const Teacher& teacher, std::size_t count,
                                      bool searches) {
    network_ = &network;
    teacher_ = &teacher;
    searches_ = searches;
    risks_.clear();
    judge_.forget();
    std::vector<Lesson> lessons;
    while (lessons.size() < count) {
        playStretch();
        teach(lessons);
    }
    for (std::size_t left = lessons.size(); left > 1; --left) {
        std::swap(lessons[left - 1], lessons[rng_.below(static_cast<int>(left))]);
    }
    return lessons;
}

// To the next stage, or where a goal lies between them, until that is made.
void SelfPlay::playStretch() {
    constexpr std::uint32_t longestOverrun = 200;
    const auto [stage, start, isOdd, tickets] = starts_.draw(rng_);
    const bool isWild = rng_.below(100) < regimen_.wild;
    const bool isCareless = isWild && rng_.below(100) < regimen_.careless;
    goal_ = engine::Goal(start);
    const std::uint32_t end = (stage + 1) * stageSum;
    // A stage that is seldom played has to follow in longer steps, or its risks swing between far too low and too high.
    const float lowStep = 0.5F / std::sqrt(static_cast<float>(tickets));
    steps_.clear();
    isSearched_ = false;
    Outcome outcome = outcomeOf(isCareless ? afterRandomMoves(start, rng_) : start, 1);
    while (outcome.slid != 0) {
        const std::uint32_t sum = sumOf(outcome.slid);
        if (goal_.isMadeOn(outcome.slid) || (end < goalSum() && sum >= end + (isWild ? 16 : 0))) {
            if (!isWild || rng_.below(8) == 0) {
                starts_.add(withSpawn(outcome.slid, rng_));
            }
            return;
        }
        if (sum >= end + longestOverrun || (outcome.risk > 0.97F && rng_.below(4) == 0)) {
            return;
        }
        if (!isWild && !isOdd && sum < goalSum()) {
            float& low = lowRisks_[sum / sumStep];
            low *= 1 + (lowStep * (outcome.risk < low ? lowShare - 1 : lowShare));
        }
        outcome = advance(outcome, isWild);
    }
}

SelfPlay::Move SelfPlay::lookInto(Bitboard slid, std::vector<Outcome>& outcomes) {
    // With room to spare, one cell stands for all in which a 4 may come.
    const int room = emptyCount(slid);
    const int onlyFour = room > 3 ? rng_.below(room) : -1;
    const float share = 1 / static_cast<float>(room);
    outcomes.clear();
    int index = 0;
    for (Bitboard cells = emptyCells(slid); cells != 0; cells &= cells - 1, ++index) {
        const Bitboard two = cells & (0 - cells);
        outcomes.push_back(outcomeOf(slid | two, spawnShares.two * share));
        if (onlyFour < 0 || onlyFour == index) {
            outcomes.push_back(outcomeOf(slid | (two << 1), spawnShares.four * (onlyFour < 0 ? share : 1)));
        }
    }
    Move move{.slid = slid};
    for (const Outcome& each : outcomes) {
        move.meanOfNext += each.odds * each.risk;
    }
    return move;
}

SelfPlay::Outcome SelfPlay::reconsidered(const Outcome& expected) {
    const bool isSlip = expected.spawned == 0;
    isSearched_ = searches_ && !isSlip && expected.risk > leastRiskToSearch && !teacher_->riskOf(expected.slid);
    if (!isSearched_) {
        return expected;
    }
    judge_.prepare(*network_, teacher_, expected.spawned);
    search_.begin(engine::rootMoves(unpack(expected.spawned), expected.spawned));
    while (!search_.think()) {
    }
    return outcomeOf(expected.spawned, expected.odds);
}

SelfPlay::Step SelfPlay::choose(const Outcome& expected) {
    const Outcome now = reconsidered(expected);
    Step step{.moves = {lookInto(now.slid, outcomes_)}, .count = 1, .estimate = expected.risk};
    const float mostRisk = mostRiskOfRival(now.risk);
    for (const Bitboard slid : engine::slideAll(now.spawned)) {
        if (slid != now.spawned && slid != now.slid && riskOf(slid) < mostRisk) {
            Move& rival = step.moves[step.count++] = lookInto(slid, rivalOutcomes_);
            if (rival.meanOfNext < step.moves.front().meanOfNext) {
                std::swap(rival, step.moves.front());
                std::swap(rivalOutcomes_, outcomes_);
            }
        }
    }
    return step;
}

SelfPlay::Outcome SelfPlay::advance(const Outcome& now, bool isWild) {
    Step& step = steps_.emplace_back(choose(now));
    // Most of a board's risk comes by rare tiles, so wild play draws those more often.
    const auto weightOf = [isWild](const Outcome& each) {
        return each.odds * (isWild ? std::sqrt(each.risk + 1e-9F) : 1);
    };
    float weights = 0;
    for (const Outcome& each : outcomes_) {
        weights += weightOf(each);
    }
    auto drawn = outcomes_.begin();
    float left = draw() * weights;
    left -= weightOf(*drawn);
    while (left > 0 && drawn + 1 != outcomes_.end()) {
        left -= weightOf(*++drawn);
    }
    Outcome next = *drawn;
    step.trace = std::min(1.0F, lambda * next.odds * weights / weightOf(next));
    if (const Bitboard other = isWild && next.slid != 0 && rng_.below(12) == 0 ? slip(next) : 0; other != 0) {
        next = {.slid = other, .risk = riskOf(other)};
        step.trace = 0;
    }
    return next;
}

// Another move, mostly one that is not far worse, and now and then on an untidied board. 0 if none is made.
Bitboard SelfPlay::slip(const Outcome& best) {
    Bitboard board = best.spawned;
    if (rng_.below(12) == 0) {
        const int cell = rng_.below(cellCount);
        board = withCellsSwapped(board, cell, rng_.below(cellCount));
    }
    const Bitboard slid = levels::randomMove(board, rng_);
    return slid != board && slid != best.slid && (riskOf(slid) < 3 * best.risk || rng_.below(3) == 0) ? slid : 0;
}

void SelfPlay::teach(std::vector<Lesson>& lessons) {
    float correction = 0;
    std::ranges::reverse(steps_);
    for (const Step& step : steps_) {
        const std::uint32_t sum = sumOf(step.moves.front().slid);
        const float low = lowRisks_[std::min(sum, goalSum() - 1) / sumStep];
        // Once the tiles add up to the goal nothing is forgotten, or putting off the last merges would pay. Nor is it
        // where formations are drilled, since a better one shows its worth only a hundred moves later.
        const bool forgets = sum < goalSum() && !starts_.isDrilled(sum / stageSum);
        const bool isCalm = std::popcount(sum / 512) <= 3;
        // The rivals get the correction of the move that was played, so that it does not change their order.
        const auto riskAfter = [&, shift = step.trace * correction](const Move& move) {
            const float risk = std::min(std::max(move.meanOfNext + shift, 0.2F * move.meanOfNext), 1.0F);
            const float forgotten = (std::min(risk, low) / horizon) + (isCalm ? risk / calmHorizon : 0);
            return forgets ? risk - ((1 - risk) * forgotten) : risk;
        };
        const float grain = std::max(0.2F * std::min(low, 1 - low), 1e-5F);
        for (const Move& move : std::span(step.moves).first(step.count)) {
            if (const float ending = engine::riskOfEnding(move.slid); ending < 1) {
                lessons.push_back({move.slid, std::max(riskAfter(move) - ending, 0.0F) / (1 - ending), grain});
            }
        }
        correction = riskAfter(step.moves.front()) - step.estimate;
    }
}

float SelfPlay::riskOf(Bitboard slid) {
    if (goal_.isMadeOn(slid)) {
        return 0;
    }
    if (const std::optional<float> found = isSearched_ ? search_.riskOf(slid) : std::nullopt) {
        return *found;
    }
    return risks_.get(slid, [this](Bitboard board) {
        const std::optional<float> known = teacher_->riskOf(board);
        return known ? *known : network_->riskOf(board);
    });
}

SelfPlay::Outcome SelfPlay::outcomeOf(Bitboard spawned, float odds) {
    Outcome best{.spawned = spawned, .odds = odds};
    for (const Bitboard slid : engine::slideAll(spawned)) {
        if (const float risk = slid == spawned ? 2 : riskOf(slid); risk <= best.risk) {
            best = {spawned, slid, risk, odds};
        }
    }
    return best;
}

} // namespace twenty48::train

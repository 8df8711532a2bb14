#include "train/level_fit.hpp"

#include "levels/model.hpp"
#include "train/layers_fit.hpp"

namespace twenty48::train {
namespace {

using levels::Network;

constexpr float fullRate = 0.012F;
constexpr std::size_t mostRecent = 1'000'000;

} // namespace

LevelFit::LevelFit(Level level, Seed seed)
    : level_(level), rng_(seed), games_(level, rng_.next()), network_(std::make_unique<Network>()) {
    randomise(network_->ofFeature, 0.06F, rng_);
    randomise(network_->ofWideUnit, 0.25F, rng_);
    Network::Output& first = network_->outputs.front();
    randomise(first.weights, 0.3F, rng_);
    for (std::size_t step = 0; step < levels::stepCount; ++step) {
        const std::size_t goalsMade = step / (levels::stepCount / 4);
        first.baselines[step] = -regimenOf(level).fallPerGoal * static_cast<float>(goalsMade);
    }
    network_->outputs.fill(Network::Output(first));
}

void LevelFit::train(int moves, float pace) {
    for (const std::size_t end = added_ + moves; added_ < end;) {
        const Stretch stretch = games_.next();
        addSamples(stretch);
        for (std::size_t lesson = 0;
             lesson < regimenOf(level_).lessonsPerMove * stretch.boards.size() && !recent_.empty(); ++lesson) {
            learn(recent_[rng_.below(static_cast<int>(recent_.size()))], pace * fullRate);
        }
    }
}

std::string LevelFit::encodedModel() const {
    return levels::Model::encode(level_, *network_);
}

levels::Features LevelFit::featuresOf(Bitboard slid) const {
    const Board board = unpack(slid);
    return levels::featuresOf(regimenOf(level_).turnsBoards ? levels::upright(board) : board, firstGoalOf(level_));
}

void LevelFit::addSamples(const Stretch& stretch) {
    const auto estimate = [&](Bitboard slid) {
        const levels::Features features = featuresOf(slid);
        return (1 - engine::riskOfEnding(slid)) *
               network_->chanceOf(stretch.player, network_->unitsOf(features.listed()), features.step);
    };
    const double lambda = stretch.isOwnGame ? regimenOf(level_).lambdaInGame : regimenOf(level_).lambdaAfterBadStart;
    auto board = stretch.boards.rbegin();
    double target = 1;
    if (stretch.end != Stretch::End::MadeGoal) {
        target = (stretch.end == Stretch::End::Lost ? 1 - lambda : 1) * estimate(*board++);
    }
    for (; board != stretch.boards.rend(); ++board) {
        recent_.resize(std::min(added_ + 1, mostRecent));
        recent_[added_++ % mostRecent] = {*board, static_cast<float>(target),
                                          static_cast<std::uint8_t>(stretch.player)};
        target = (lambda * target) + ((1 - lambda) * estimate(*board));
    }
}

// One step down the gradient of the log loss.
void LevelFit::learn(const Sample& sample, float rate) {
    const levels::Features features = featuresOf(sample.slid);
    const Network::Units units = network_->unitsOf(features.listed());
    const float step =
        rate * (sample.target - static_cast<float>(network_->chanceOf(sample.player, units, features.step)));

    Network::Output& output = network_->outputs[sample.player];
    // Each is met seldom.
    output.baselines[features.step] += 4 * step;
    const Network::Wide wideSteps = stepUpperLayers(*network_, output.weights, units, step);
    for (const std::uint16_t feature : features.listed()) {
        engine::addScaled(network_->ofFeature[feature], wideSteps, 1);
    }
}

} // namespace twenty48::train

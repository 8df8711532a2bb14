#include "train/network_fit.hpp"

#include "engine/logistic.hpp"
#include "train/positions.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

using engine::coach::featuresOf;
using engine::coach::outlookDecay;

constexpr std::size_t longestEpisode = 200;
constexpr std::size_t movesBetweenOffers = 64;
constexpr float fullRate = 0.4F;
// How much of a target comes from what happened later, in place of the network's own next estimate.
constexpr float hindsight = 0.5F;
constexpr float errorMemory = 0.9999F;

float outlookOf(float logit) {
    return static_cast<float>(engine::logistic(logit));
}

} // namespace

NetworkFit::NetworkFit(Seed seed) : rng_(seed), weights_(sharing_.weightCount) {}

float NetworkFit::logitOf(Bitboard slid) const {
    float sum = 0;
    for (const std::uint32_t feature : featuresOf(slid)) {
        sum += weights_[sharing_.weightOfFeature[feature]].value;
    }
    return sum;
}

// One episode in five is careless, with random moves among the best, so that untidy boards are learned too.
bool NetworkFit::playEpisode() {
    Bitboard board = starts_.draw(rng_);
    const int lapsesInHundred = rng_.below(5) != 0 ? 0 : 3 << rng_.below(5);
    if (lapsesInHundred > 0 && rng_.below(4) == 0) {
        board = engine::pack(scrambled(unpack(board), rng_));
    }
    episode_.clear();
    while (episode_.size() < longestEpisode) {
        const engine::Moves moves = engine::legalMoves(board);
        if (moves.count == 0) {
            return true;
        }
        int best = 0;
        float bestLogit = logitOf(moves.boards[0]);
        for (int move = 1; move < moves.count; ++move) {
            const float logit = logitOf(moves.boards[move]);
            best = logit > bestLogit ? move : best;
            bestLogit = std::max(bestLogit, logit);
        }
        const int played = rng_.below(100) < lapsesInHundred ? rng_.below(moves.count) : best;
        episode_.push_back({.slid = moves.boards[played], .bestLogit = bestLogit, .isLapse = played != best});
        board = withSpawn(moves.boards[played], rng_);
        if (lapsesInHundred == 0 && episode_.size() % movesBetweenOffers == 0) {
            starts_.offer(board, rng_);
        }
    }
    return false;
}

void NetworkFit::learnEpisode(bool isLost, float pace) {
    // The outlook, with best play, of the board that followed the visit in hand.
    float following = 0;
    for (auto visit = episode_.rbegin(); visit != episode_.rend(); ++visit) {
        const float best = outlookOf(visit->bestLogit);
        if (visit == episode_.rbegin() && !isLost) {
            following = best;
            continue;
        }
        const float target = following == 0 ? 0 : (1 - outlookDecay) + (outlookDecay * following);
        const float estimate = outlookOf(logitOf(visit->slid));
        const float error = target - estimate;
        for (const std::uint32_t feature : featuresOf(visit->slid)) {
            Weight& weight = weights_[sharing_.weightOfFeature[feature]];
            const float coherence = weight.errorSize > 0 ? std::abs(weight.errorSum) / weight.errorSize : 1;
            weight.value += pace * fullRate * coherence * error;
            weight.errorSum = (weight.errorSum * errorMemory) + error;
            weight.errorSize = (weight.errorSize * errorMemory) + std::abs(error);
        }
        following = visit->isLapse ? best : estimate + (hindsight * error);
    }
}

void NetworkFit::train(std::uint64_t moves, float pace) {
    for (std::uint64_t played = 0; played < moves; played += episode_.size()) {
        learnEpisode(playEpisode(), pace);
    }
}

std::string NetworkFit::encodedWeights() const {
    std::vector<float> values(weights_.size());
    std::ranges::transform(weights_, values.begin(), &Weight::value);
    return engine::coach::encodeWeights(values);
}

} // namespace twenty48::train

#include "engine/expert/likely_lines.hpp"

#include <cmath>
#include <limits>
#include <ranges>

namespace twenty48::engine {
namespace {

constexpr std::size_t boardsInSlice = 500;
// What one opened board can add.
constexpr std::size_t mostSuccessors = std::size_t{2} * 4 * cellCount;

// How far the network may be off, give or take a factor. It knows small risks more finely.
float scaleOf(float risk) {
    constexpr float finest = 1e-5F;
    return std::sqrt(risk * (1 - risk)) + finest;
}

} // namespace

LikelyLines::LikelyLines(ExpertJudge& judge, const Tuning& tuning)
    : judge_(judge), usual_(tuning),
      slots_(std::bit_ceil(2 * (static_cast<std::size_t>(tuning.boards) + (4 * mostSuccessors)))) {}

void LikelyLines::begin(const RootMoves& moves) {
    const auto lastMoves = static_cast<std::uint32_t>(usual_.lastMoves);
    tuning_ = lastMoves > 0 && judge_.goal().isWithin(lastMoves) ? forLastMoves(usual_) : usual_;
    for (const Node& node : nodes_) {
        slots_[node.slot] = none;
    }
    nodes_.assign(1, {});
    choices_.assign(1, {});
    layers_.assign(1, none);
    followed_.clear();
    advice_ = {};
    depth_ = 0;
    std::ranges::transform(moves, root_.begin(),
                           [this](const std::optional<Bitboard>& slid) { return slid ? nodeOf(*slid, 0, 1) : none; });
    for (const Index move : root_) {
        if (!nodes_[move].isLeaf) {
            open(move, 0);
            followed_.push_back(move);
        }
    }
    solve();
    passesLeft_ = followed_.empty() ? 0 : static_cast<int>(tuning_.passes);
    beginPass();
}

bool LikelyLines::think() {
    for (std::size_t pauseAt = followed_.size() + boardsInSlice; passesLeft_ > 0 && followed_.size() < pauseAt;) {
        if (next_ != none) {
            follow(next_);
            next_ = nodes_[next_].nextOfSum;
        } else if (++layer_ < layers_.size()) {
            next_ = layers_[layer_];
        } else {
            solve();
            pauseAt -= followed_.size();
            const bool hasRoom = tuning_.passRatio * static_cast<double>(nodes_.size()) < tuning_.boards;
            passesLeft_ = hasRoom ? passesLeft_ - 1 : 0;
            beginPass();
        }
    }
    return passesLeft_ == 0;
}

std::optional<float> LikelyLines::riskOf(Bitboard slid) const {
    const Index index = slots_[slotOf(slid)];
    return index != none ? std::optional(nodes_[index].risk) : std::nullopt;
}

LikelyLines::Index LikelyLines::slotOf(Bitboard slid) const {
    const auto mask = static_cast<Index>(slots_.size() - 1);
    auto slot = static_cast<Index>(hashOf(slid) >> (64 - std::popcount(mask)));
    while (slots_[slot] != none && nodes_[slots_[slot]].slid != slid) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

LikelyLines::Index LikelyLines::nodeOf(Bitboard slid, std::size_t layer, int depth) {
    ++advice_.nodes;
    const Index slot = slotOf(slid);
    if (slots_[slot] != none) {
        return slots_[slot];
    }
    const auto [risk, isLeaf] = judge_.verdictOn(slid);
    const auto index = slots_[slot] = static_cast<Index>(nodes_.size());
    nodes_.push_back({.slid = slid,
                      .risk = risk,
                      .nextOfSum = std::exchange(layers_[layer], index),
                      .slot = slot,
                      .depth = static_cast<std::uint16_t>(depth),
                      .isLeaf = isLeaf});
    depth_ = std::max(depth_, depth);
    return index;
}

void LikelyLines::open(Index index, std::size_t layer) {
    const Node node = nodes_[index];
    nodes_[index].firstChoice = static_cast<Index>(choices_.size());
    layers_.resize(std::max(layers_.size(), layer + 3));
    forEachSpawn(node.slid, [&](Bitboard spawned, Exponent tile) {
        std::ranges::transform(slideAll(spawned), choices_.emplace_back().begin(), [&](Bitboard slid) {
            return slid != spawned ? nodeOf(slid, layer + tile, node.depth + 1) : none;
        });
    });
}

std::span<const LikelyLines::Choice> LikelyLines::choicesOf(const Node& node) const {
    return std::span(choices_).subspan(node.firstChoice, std::size_t{2} * emptyCount(node.slid));
}

float LikelyLines::leastRisk(const Choice& choice) const {
    const auto riskOf = [&](std::size_t move) { return nodes_[choice[move]].risk; };
    return std::min(std::min(riskOf(0), riskOf(1)), std::min(riskOf(2), riskOf(3)));
}

std::array<float, 4> LikelyLines::closeness(const Choice& choice, float spread) const {
    const float least = leastRisk(choice);
    const float perLag = 1 / std::max(spread * scaleOf(least), std::numeric_limits<float>::min());
    std::array<float, 4> shares;
    std::ranges::transform(choice, shares.begin(), [&](Index move) {
        const float lag = (nodes_[move].risk - least) * perLag;
        return 1 / (1 + (lag * lag));
    });
    return shares;
}

void LikelyLines::beginPass() {
    if (passesLeft_ == 0) {
        return;
    }
    for (Node& node : nodes_) {
        node.visits = 0;
    }
    const std::array<float, 4> shares = closeness(root_, static_cast<float>(tuning_.spread));
    for (std::size_t move = 0; move < root_.size(); ++move) {
        nodes_[root_[move]].visits = std::max(shares[move], static_cast<float>(tuning_.leastShare));
    }
    leastStake_ = static_cast<float>(tuning_.stake) *
                  std::max(scaleOf(leastRisk(root_)) / static_cast<float>(tuning_.calm), 1.0F);
    for (int pass = 1; pass < passesLeft_; ++pass) {
        leastStake_ *= static_cast<float>(tuning_.passRatio);
    }
    followed_.clear();
    layer_ = 0;
    next_ = layers_.front();
}

void LikelyLines::follow(Index index) {
    const Node node = nodes_[index];
    if (node.firstChoice == none) {
        const bool isFull = static_cast<double>(nodes_.size()) >= tuning_.boards;
        if (node.visits * node.risk * (1 - node.risk) <= leastStake_ || node.isLeaf || isFull) {
            return;
        }
        open(index, layer_);
    }
    followed_.push_back(index);
    const std::span<const Choice> choices = choicesOf(nodes_[index]);
    const float ofCell = 2 * static_cast<float>(tuning_.fade) * node.visits / static_cast<float>(choices.size());
    for (bool isFour = false; const Choice& choice : choices) {
        const std::array<float, 4> shares = closeness(choice, static_cast<float>(tuning_.replySpread));
        const float odds = std::exchange(isFour, !isFour) ? spawnShares.four : spawnShares.two;
        const float ofShare = ofCell * odds / ((shares[0] + shares[1]) + (shares[2] + shares[3]));
        for (std::size_t move = 0; move < choice.size(); ++move) {
            nodes_[choice[move]].visits += ofShare * shares[move];
        }
    }
}

void LikelyLines::solve() {
    for (const Index index : std::views::reverse(followed_)) {
        const std::span<const Choice> choices = choicesOf(nodes_[index]);
        float sum = 0;
        for (std::size_t two = 0; two < choices.size(); two += 2) {
            sum += (spawnShares.two * leastRisk(choices[two])) + (spawnShares.four * leastRisk(choices[two + 1]));
        }
        const float risk = std::min(2 * sum / static_cast<float>(choices.size()), 1.0F);
        nodes_[index].risk = judge_.afterWaiting(risk, 1);
    }
    std::ranges::transform(root_, advice_.values.begin(), [this](Index move) {
        return move != none ? std::optional<double>(-nodes_[move].risk) : std::nullopt;
    });
    advice_.best = bestOf(advice_.values);
    advice_.depth = depth_;
}

} // namespace twenty48::engine

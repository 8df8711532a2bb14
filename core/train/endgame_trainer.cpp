#include "train/endgame_trainer.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

// Measured against the risk that is left anyway. Where nearly every move wins, the pupil would otherwise drift into
// more kinds of board than it has room for.
float lossOf(float best, float worse) {
    return 0.2F * (best - worse) / (1 - best + 0.005F);
}

} // namespace

EndgameTrainer::EndgameTrainer(const PuzzleTable& table, Seed seed)
    : table_(table), rng_(seed), weights_(engine::endgameWeightCount) {}

void EndgameTrainer::train(std::uint64_t moves, float fullRate, const OnProgress& onProgress) {
    selfPlay<Episode>(moves, onProgress, [this, fullRate](Episode& episode, float pace) {
        rate_ = fullRate * pace;
        advance(episode);
        lookAhead(episode);
    });
}

// Mostly at the foot of the climb, and sometimes part of the way up with tiles where the pupil would not put them.
void EndgameTrainer::restart(Episode& episode) {
    const engine::Formation& formation = table_.formation();
    const engine::Layout& layout = formation.layouts[rng_.below(static_cast<int>(formation.layouts.size()))];
    int largeTiles = rng_.below(4) == 0 ? rng_.below(1 << formation.target) & ~31 : 0;
    Board board = unpack(layout.walls);
    for (Exponent& tile : board.cells) {
        if (tile == 0 && largeTiles != 0 && rng_.below(2) == 0) {
            tile = static_cast<Exponent>(std::bit_width(static_cast<unsigned>(largeTiles)) - 1);
            largeTiles -= 1 << tile;
        } else if (tile == 0 && rng_.below(10) < 6) {
            tile = static_cast<Exponent>(1 + rng_.below(3) + (rng_.below(4) == 0 ? 1 : 0));
        }
    }
    episode.board = 0;
    episode.freeSum = static_cast<int>(board.tileSum() - unpack(layout.walls).tileSum());
    for (int cell = 0; cell < cellCount; ++cell) {
        episode.board |= Bitboard{board.cells[cell]} << (4 * cell);
    }
}

void EndgameTrainer::lookAhead(Episode& episode) const {
    episode.choices.clear();
    for (const Bitboard slid : engine::slideAll(episode.board)) {
        if (slid == episode.board || !table_.formation().allows(slid)) {
            continue;
        }
        Choice& choice = episode.choices.emplace_back(Choice{.slid = slid, .chance = 0, .features = {}});
        engine::findEndgameFeatures(slid, episode.freeSum, choice.features);
        for (const std::uint32_t feature : choice.features) {
            __builtin_prefetch(&weights_[feature]);
        }
    }
    for (Choice& choice : episode.choices) {
        choice.chance = table_.chance(choice.slid);
    }
}

void EndgameTrainer::advance(Episode& episode) {
    const std::vector<Choice>& choices = episode.choices;
    if (choices.empty()) {
        restart(episode);
        return;
    }
    const auto best =
        static_cast<std::size_t>(std::ranges::max_element(choices, {}, &Choice::chance) - choices.begin());
    const engine::Formation& formation = table_.formation();
    // The table plays until shortly before the pupil's part begins, so no weight is spent on the way there.
    std::size_t chosen = episode.freeSum + 32 < formation.firstSum ? best : learn(choices, best);
    if (rng_.below(50) == 0) {
        const std::size_t other = rng_.below(static_cast<int>(choices.size()));
        chosen = lossOf(choices[best].chance, choices[other].chance) < 0.03F ? other : chosen;
    }
    const Bitboard slid = choices[chosen].slid;
    const int targets = countOf(slid, formation.target);
    const bool isOver = formation.wallCount() < engine::mostWalls ? targets > 0
                        : formation.next != nullptr               ? formation.leadsOn(slid)
                                                                  : targets > 1;
    if (isOver || choices[chosen].chance < 0.02F) {
        restart(episode);
    } else {
        episode.board = spawn(slid, rng_, episode.freeSum);
    }
}

std::size_t EndgameTrainer::learn(const std::vector<Choice>& choices, std::size_t best) {
    std::array<float, 4> preferences{};
    for (std::size_t index = 0; index < choices.size(); ++index) {
        for (const std::uint32_t feature : choices[index].features) {
            preferences[index] += weights_[feature].weight;
        }
    }
    std::array<float, 4> pushes{};
    for (std::size_t index = 0; index < choices.size(); ++index) {
        // The square root gives the many small losses a say beside the few large ones.
        const float loss = lossOf(choices[best].chance, choices[index].chance);
        const float push = loss * inverseRoot<2>(loss) / (1 + std::exp(preferences[best] - preferences[index]));
        pushes[index] -= push;
        pushes[best] += push;
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const float push = pushes[index];
        if (std::abs(push) < 1e-5F) {
            continue;
        }
        for (const std::uint32_t feature : choices[index].features) {
            Trained& trained = weights_[feature];
            trained.squares += push * push;
            trained.weight += rate_ * push * inverseRoot<2>(trained.squares + 0.01F);
        }
    }
    return std::max_element(preferences.begin(), preferences.begin() + choices.size()) - preferences.begin();
}

} // namespace twenty48::train

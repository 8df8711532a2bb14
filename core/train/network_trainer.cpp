#include "train/network_trainer.hpp"

namespace twenty48::train {
namespace {

constexpr float fullRate = 0.007F;
constexpr float lambda = 0.6F;
// Keeps the scores from drifting, and still lets a board answer for the thousands of moves that its order affects.
constexpr float discount = 0.9997F;
// One move ahead the network is a poor judge, so it overrules an endgame only for a clear gain.
constexpr float endgameBonus = 0.15F;
// The endgame for 1024 is left out. Its walls are those of the one for 512, so there is nothing more to steer into.
constexpr Exponent topTarget = 9;
// Looking one move ahead, a full row of walls is the easier formation, and the network would never try the better one.
// So each move with such a row has a cost, which is lighter once the endgames show what the other is worth.
constexpr float fullRowCostAlone = 7e-4F;
constexpr float fullRowCostGuided = 2e-4F;

// Whether an edge is filled with walls, or with tiles of 128 that are about to become walls.
bool hasFullRow(Bitboard board) {
    const Bitboard columns = transpose(board);
    Exponent least = 0;
    for (const Bitboard edge : {board, board >> 48, columns, columns >> 48}) {
        least = std::max(least, std::min({cellAt(edge, 0), cellAt(edge, 1), cellAt(edge, 2), cellAt(edge, 3)}));
    }
    return least + 1 >= engine::smallestTarget && std::ranges::count_if(unpack(board).cells, [least](Exponent tile) {
                                                      return tile >= least;
                                                  }) <= engine::mostWalls;
}

} // namespace

NetworkTrainer::NetworkTrainer(Seed seed)
    : rng_(seed), starts_(StartBoards::Focus::Even), weights_(engine::weightCount),
      meanErrors_(StartBoards::stageCount * StartBoards::stageSum) {}

NetworkTrainer::NetworkTrainer(Seed seed, const std::vector<Trained>& earlier, const engine::Endgames& endgames)
    : NetworkTrainer(seed) {
    starts_ = StartBoards(StartBoards::Focus::Late);
    endgames_ = &endgames;
    std::copy_n(earlier.begin(), weights_.size(), weights_.begin());
    for (std::size_t level = 0; level < typicalScores_.size(); ++level) {
        typicalScores_[level] = earlier[weights_.size() + level].weight + 1;
    }
}

void NetworkTrainer::train(std::uint64_t moves, const OnProgress& onProgress) {
    selfPlay<Episode>(moves, onProgress, [this](Episode& episode, float pace) {
        rate_ = fullRate * pace;
        advance(episode);
        lookAhead(episode);
    });
}

std::vector<Trained> NetworkTrainer::result() const {
    std::vector<Trained> numbers = weights_;
    float lost = 0;
    for (const float typical : typicalScores_) {
        // A level that training never saw follows the one before.
        lost = typical == 0 ? lost : typical - 1;
        numbers.push_back({.weight = lost, .squares = 1e9F});
    }
    return numbers;
}

void NetworkTrainer::restart(Episode& episode) {
    const auto [stage, board] = starts_.draw(rng_);
    episode.stage = stage;
    episode.board = board;
    episode.sum = static_cast<int>(unpack(board).tileSum());
    // Past the stage's end, so that the merges which close it are part of the episode.
    episode.lastSum = (((episode.sum / StartBoards::stageSum) + 1) * StartBoards::stageSum) + 24 + rng_.below(32);
    episode.steps.clear();
}

void NetworkTrainer::lookAhead(Episode& episode) const {
    const auto slides = engine::slideAll(episode.board);
    const auto puzzle = endgames_ != nullptr ? engine::findPuzzle(episode.board, topTarget) : std::nullopt;
    const auto reluctances = puzzle ? engine::judgeEndgame(*puzzle, *endgames_) : engine::Reluctances{};
    episode.moves.count = 0;
    for (std::size_t direction = 0; direction < slides.size(); ++direction) {
        episode.moves.boards[episode.moves.count] = slides[direction];
        episode.bonuses[episode.moves.count] = reluctances[direction] == 0.0F ? endgameBonus : 0;
        episode.moves.count += slides[direction] != episode.board ? 1 : 0;
    }
    for (int move = 0; move < episode.moves.count; ++move) {
        engine::findFeatures(episode.moves.boards[move], episode.features[move]);
#pragma GCC unroll 48
        for (const std::uint32_t feature : episode.features[move]) {
            __builtin_prefetch(&weights_[feature]);
        }
    }
}

void NetworkTrainer::advance(Episode& episode) {
    int best = 0;
    float bestScore = typicalScores_[engine::crowdingOf(episode.sum)] - 1;
    for (int move = 0; move < episode.moves.count; ++move) {
        const float moveScore = score(episode.features[move]);
        const bool isBetter = move == 0 || moveScore + episode.bonuses[move] > bestScore + episode.bonuses[best];
        best = isBetter ? move : best;
        bestScore = isBetter ? moveScore : bestScore;
    }
    if (episode.moves.count > 0 && episode.sum < episode.lastSum) {
        episode.steps.push_back({episode.features[best], episode.sum, hasFullRow(episode.moves.boards[best])});
        episode.board = spawn(episode.moves.boards[best], rng_, episode.sum);
        return;
    }
    if (episode.moves.count > 0) {
        starts_.add(episode.stage + 1, episode.board);
    }
    learn(episode, bestScore);
    restart(episode);
}

void NetworkTrainer::learn(const Episode& episode, float target) {
    const float fullRowCost = endgames_ != nullptr ? fullRowCostGuided : fullRowCostAlone;
    for (std::size_t left = episode.steps.size(); left > 0; --left) {
        const Step& step = episode.steps[left - 1];
        float& typical = typicalScores_[engine::crowdingOf(step.sum)];
        float& meanError = meanErrors_[step.sum / 2];
        const float predicted = score(step.features);
        target = typical + (discount * (target - typical)) - meanError - (step.hasFullRow ? fullRowCost : 0);
        const float error = target - predicted;
        meanError += 0.005F * error;
        typical += 0.0005F * (predicted - typical);
        // A weight's step shrinks as it is used, but slowly, since the play that it describes keeps changing.
        const float stride = rate_ * error;
        const float square = error * error;
#pragma GCC unroll 48
        for (const std::uint32_t feature : step.features) {
            Trained& trained = weights_[feature];
            trained.squares += square;
            trained.weight += stride * inverseRoot<4>(trained.squares + 0.01F);
        }
        target = (lambda * target) + ((1 - lambda) * predicted);
    }
}

float NetworkTrainer::score(const engine::Features& features) const {
    std::array<float, 4> sums{};
#pragma GCC unroll 48
    for (std::size_t index = 0; index < features.size(); ++index) {
        sums[index % sums.size()] += weights_[features[index]].weight;
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace twenty48::train

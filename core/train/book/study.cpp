#include "train/book/study.hpp"

#include "engine/logistic.hpp"
#include "engine/score_cache.hpp"

#include <span>

namespace twenty48::train {

void keepMostVisited(Visits& visits, std::size_t count) {
    std::ranges::sort(visits, std::greater(), [](const auto& each) { return std::pair(each.number, each.board); });
    visits.resize(std::min(visits.size(), count));
}

class Study::Judge {
public:
    Judge(const Study& study, const Guess& guess) : study_(study), guess_(guess) {}

    // Boards of a sum have to be solved before it is asked about them.
    float riskOf(Bitboard slid) {
        return known_.get(slid, [this](Bitboard board) {
            const float* const studied = study_.riskOf(board);
            return studied != nullptr             ? *studied
                   : study_.goal_.isMadeOn(board) ? engine::riskOfEnding(board)
                                                  : guess_(board);
        });
    }

    // Shares the visits of a board out among its moves.
    void playOn(Bitboard spawned, float visits, float looseness, std::vector<engine::BoardMap>& reached) {
        constexpr float leastVisits = 1e-10F;
        const engine::Moves moves = engine::legalMoves(spawned);
        std::array<float, 4> weights{};
        const std::span<float> legal = std::span(weights).first(moves.count);
        std::ranges::transform(std::span(moves.boards).first(legal.size()), legal.begin(),
                               [this](Bitboard slid) { return riskOf(slid); });
        const float least = legal.empty() ? 0 : std::ranges::min(legal);
        const float chance = std::max(1 - least, 1e-6F);
        float total = 0;
        for (float& weight : legal) {
            total += weight = static_cast<float>(engine::logistic(1.5F * (least - weight) / (looseness * chance)));
        }
        for (int move = 0; move < moves.count; ++move) {
            if (const float share = visits * weights[move] / total;
                share > leastVisits && !study_.goal_.isMadeOn(moves.boards[move])) {
                const auto [board, sum] = engine::uprightOf(moves.boards[move]);
                if (const std::size_t layer = study_.layerOf(sum); layer < reached.size()) {
                    reached[layer][board] += share;
                }
            }
        }
    }

private:
    const Study& study_;
    const Guess& guess_;
    engine::ScoreCache known_{18};
};

void Study::refine(const Guess& guess, const std::vector<Bitboard>& starts, std::size_t width, float looseness) {
    const std::vector<Visits> visits = follow(guess, starts, width, looseness);
    Judge judge(*this, guess);
    const auto riskOfBest = [&](Bitboard spawned) {
        return 1 - engine::bestOverMoves(spawned, [&](Bitboard slid) { return 1 - judge.riskOf(slid); });
    };
    // Each new tile raises the sum, so one pass down through the sums solves them all.
    for (std::size_t layer = risks_.size(); layer-- > 0;) {
        for (const auto& visited : visits[layer]) {
            risks_[layer][visited.board] = 0;
        }
        for (const auto& studied : risks_[layer].entries()) {
            risks_[layer][studied.board] = meanOverSpawns(studied.board, riskOfBest);
        }
    }
}

std::vector<Visits> Study::follow(const Guess& guess, const std::vector<Bitboard>& starts, std::size_t width,
                                  float looseness) const {
    Judge judge(*this, guess);
    std::vector<engine::BoardMap> reached(risks_.size());
    for (const Bitboard start : starts) {
        judge.playOn(start, 1 / static_cast<float>(starts.size()), looseness, reached);
    }
    std::vector<Visits> kept;
    for (engine::BoardMap& layer : reached) {
        keepMostVisited(kept.emplace_back(std::exchange(layer, {}).entries()), width);
        for (const auto [slid, visits] : kept.back()) {
            const float ofCell = visits / static_cast<float>(emptyCount(slid));
            forEachSpawn(slid, [&](Bitboard spawned, Exponent tile) {
                judge.playOn(spawned, ofCell * (tile == 1 ? spawnShares.two : spawnShares.four), looseness, reached);
            });
        }
    }
    return kept;
}

const float* Study::riskOf(Bitboard slid) const {
    const auto [board, sum] = engine::uprightOf(slid);
    return layerOf(sum) < risks_.size() ? risks_[layerOf(sum)].find(board) : nullptr;
}

} // namespace twenty48::train

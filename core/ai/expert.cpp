#include "ai/expert.hpp"

#include "ai/search_player.hpp"

namespace twenty48::ai {
namespace {

// Rewards room and waiting merges; punishes weight, and a line that both rises and falls.
int scoreLine(Bitboard line) {
    int score = 0;
    int rises = 0;
    int falls = 0;
    int previous = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const int tile = cellAt(line, cell);
        score += tile == 0 ? 6 : (tile == previous ? 25 : 0) - (tile * tile * tile * 3 / 4);
        previous = tile == 0 ? previous : tile;
        if (cell > 0) {
            const int before = cellAt(line, cell - 1);
            const int step = (tile * tile * tile * tile) - (before * before * before * before);
            (step > 0 ? rises : falls) += std::abs(step);
        }
    }
    return score - std::min(rises, falls);
}

const auto lineScores = [] {
    std::array<int, rowCount> scores{};
    for (Bitboard line = 0; line < rowCount; ++line) {
        scores[line] = scoreLine(line);
    }
    return scores;
}();

struct Judge {
    static float score(Bitboard slid) {
        const Bitboard columns = transpose(slid);
        int sum = 60'000;
        for (int line = 0; line < boardSide; ++line) {
            sum += lineScores[rowAt(slid, line)] + lineScores[rowAt(columns, line)];
        }
        return static_cast<float>(std::max(sum, 1));
    }

    static Reply reply(Bitboard spawned, int depth, bool isFour) {
        return {.moves = legalMoves(spawned), .depth = std::max(0, depth - int{isFour})};
    }
};

} // namespace

std::unique_ptr<Player> makeExpert(Effort effort, int depth) {
    constexpr std::array<std::uint64_t, 3> budgets{2'000, 30'000, 500'000};
    const auto deepen = [depth, budget = budgets[static_cast<std::size_t>(effort)]](const Advice& advice) {
        return depth > 0 ? advice.depth < depth : advice.nodes < budget && advice.depth < 10;
    };
    return std::make_unique<SearchPlayer<Judge, decltype(deepen)>>(Judge{}, deepen, 18);
}

} // namespace twenty48::ai

#include "train/learners.hpp"

namespace twenty48::train {
namespace {

using engine::Bitboard;

constexpr int deepestPlan = 3;
// Keeps the worst board's steadiness above 0, which is a lost game's.
constexpr int survival = 200'000;
constexpr float goalMet = 2 * survival;
constexpr float forEachMoveSpared = 2000;

int steadinessOfLine(Bitboard line) {
    int worth = 0;
    int rises = 0;
    int falls = 0;
    int previous = 0;
    for (int cell = 0; cell < boardSide; ++cell) {
        const int tile = engine::cellAt(line, cell);
        worth += tile == 0 ? 40 : tile == previous ? 60 : 0;
        worth -= tile * tile * tile / 4;
        previous = tile == 0 ? previous : tile;
        if (cell > 0) {
            const int last = engine::cellAt(line, cell - 1);
            (tile > last ? rises : falls) += std::abs((tile * tile * tile) - (last * last * last));
        }
    }
    return worth - std::min(rises, falls);
}

float planFrom(const practice::Scenario& scenario, Bitboard slid, int movesAhead) {
    if (movesAhead == 0) {
        return scenario.isMetBy(engine::unpack(slid)) ? goalMet : static_cast<float>(steadiness(slid));
    }
    return engine::meanOverSpawns(slid, [&](Bitboard spawned) {
        if (scenario.isMetBy(engine::unpack(spawned))) {
            return goalMet + (forEachMoveSpared * static_cast<float>(movesAhead));
        }
        return engine::bestOverMoves(spawned, [&](Bitboard next) { return planFrom(scenario, next, movesAhead - 1); });
    });
}

} // namespace

int steadiness(Bitboard board) {
    static const auto lines = [] {
        std::vector<int> all(engine::rowCount);
        for (std::size_t line = 0; line < all.size(); ++line) {
            all[line] = steadinessOfLine(line);
        }
        return all;
    }();
    const Bitboard columns = engine::transpose(board);
    int worth = survival;
    for (int line = 0; line < boardSide; ++line) {
        worth += lines[engine::rowAt(board, line)] + lines[engine::rowAt(columns, line)];
    }
    return worth;
}

Direction plannedMove(const practice::Scenario& scenario, const Board& board, int movesLeft) {
    const Bitboard packed = engine::pack(board);
    const auto slides = engine::slideAll(packed);
    std::array<std::optional<double>, 4> values;
    for (std::size_t index = 0; index < slides.size(); ++index) {
        if (slides[index] != packed) {
            values[index] = planFrom(scenario, slides[index], std::min(movesLeft, deepestPlan) - 1);
        }
    }
    return *engine::bestOf(values);
}

} // namespace twenty48::train

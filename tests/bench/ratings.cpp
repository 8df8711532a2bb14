// ratings_bench FILE PLAYOUTS: how the expert's ratings at `normal` compare with its own playouts at `fast`, less
// their luck. FILE has a board code on each line.

#include "coach/grade.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/notation.hpp"
#include "rules/slide.hpp"
#include "train/luck.hpp"
#include "train/playout.hpp"

#include <cmath>
#include <cstdio>
#include <fstream>

using namespace twenty48;

namespace {

struct Findings {
    int moves = 0;
    double error = 0;
    double made = 0;
    int farOff = 0;
    int harmless = 0;
    int faulted = 0;
    int costly = 0;
    int caught = 0;

    void add(const Rating& rating, const std::array<double, 4>& shares) {
        for (const Direction direction : allDirections) {
            if (const auto& move = rating.of(direction)) {
                const double share = shares[indexOf(direction)];
                const bool isHarmless = std::ranges::max(shares) - share <= 0.0201;
                const bool isCostly = std::ranges::max(shares) - share >= 0.1999;
                const bool isFaulted = gradeOf(rating, direction) >= Grade::Mistake;
                ++moves;
                made += share;
                error += std::abs(move->chance - share);
                farOff += std::abs(move->chance - share) >= 0.25 ? 1 : 0;
                harmless += isHarmless ? 1 : 0;
                faulted += isHarmless && isFaulted ? 1 : 0;
                costly += isCostly ? 1 : 0;
                caught += isCostly && isFaulted ? 1 : 0;
            }
        }
    }
};

// 1 if the goal is made and 0 if not, less the luck of every new tile on the way.
double playedOut(engine::Adviser& player, Board board, Direction first, Exponent goal, Rng& rng) {
    double luck = 0;
    for (std::optional<Direction> move = first; move; move = player.advise(board).best) {
        const Board slid = slide(board, *move).board;
        if (slid.largest() >= goal) {
            return 1 - luck;
        }
        board = train::afterMove(board, *move, rng);
        luck += train::luckOf(engine::shippedWeights().network(engine::stageOf(board)), slid, board);
    }
    return -luck;
}

} // namespace

int main(int count, char** words) {
    std::ifstream file(count == 3 ? words[1] : "");
    const int playouts = count == 3 ? static_cast<int>(std::strtol(words[2], nullptr, 10)) : 0;
    if (!file || playouts < 1) {
        std::fputs("usage: ratings_bench FILE PLAYOUTS\n", stderr);
        return 2;
    }
    engine::Adviser adviser(engine::shippedWeights(), engine::Effort::Normal);
    engine::Adviser player(engine::shippedWeights(), engine::Effort::Fast);
    Rng rng(400'000);
    Findings found;
    for (std::string code; file >> code;) {
        const auto board = parseBoardCode(code);
        if (!board) {
            std::fprintf(stderr, "'%s' is not a board code\n", code.c_str());
            return 1;
        }
        const Rating rating = adviser.rate(*board);
        std::array<double, 4> shares{};
        for (const Direction direction : allDirections) {
            double sum = 0;
            for (int playout = 0; rating.of(direction) && playout < playouts; ++playout) {
                sum += playedOut(player, *board, direction, rating.milestone, rng);
            }
            shares[indexOf(direction)] = std::clamp(sum / playouts, 0.0, 1.0);
        }
        found.add(rating, shares);
    }
    std::printf("%d moves, which made the goal in %.1f%%: mean error %.1f points, and %d off by 25 or more\n",
                found.moves, 100 * found.made / found.moves, 100 * found.error / found.moves, found.farOff);
    std::printf("Faulted, of the moves that cost 2 points or less: %d of %d\n", found.faulted, found.harmless);
    std::printf("Faulted, of those that cost 20 or more: %d of %d\n", found.caught, found.costly);
}

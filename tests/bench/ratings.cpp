// ratings_bench FILE PLAYOUTS: how the expert's ratings at `normal` compare with its own playouts at `fast`, less
// their luck. FILE has a board code on each line.

#include "coach/grade.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/notation.hpp"
#include "train/luck.hpp"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <map>

using namespace twenty48;

namespace {

// The moves that are rated 10 points or more below the hint.
struct PoorMoves {
    int count = 0;
    double rated = 0;
    double made = 0;
};

struct Findings {
    int moves = 0;
    double error = 0;
    double made = 0;
    int farOff = 0;
    int harmless = 0;
    int faulted = 0;
    int costly = 0;
    int caught = 0;
    std::map<Exponent, PoorMoves> poorByGoal;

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
                if (move->chance <= rating.of(*rating.best())->chance - 0.1) {
                    PoorMoves& poor = poorByGoal[rating.milestone];
                    poor = {poor.count + 1, poor.rated + move->chance, poor.made + share};
                }
            }
        }
    }
};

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
                sum +=
                    train::outcomeLessLuck(engine::shippedWeights(), player, *board, direction, rating.milestone, rng);
            }
            shares[indexOf(direction)] = std::clamp(sum / playouts, 0.0, 1.0);
        }
        found.add(rating, shares);
    }
    std::printf("%d moves, which made the goal in %.1f%%: mean error %.1f points, and %d off by 25 or more\n",
                found.moves, 100 * found.made / found.moves, 100 * found.error / found.moves, found.farOff);
    std::printf("Faulted, of the moves that cost 2 points or less: %d of %d\n", found.faulted, found.harmless);
    std::printf("Faulted, of those that cost 20 or more: %d of %d\n", found.caught, found.costly);
    for (const auto& [goal, poor] : found.poorByGoal) {
        std::printf("%d poor moves before %u: rated %.1f%%, made %.1f%%\n", poor.count, tileValue(goal),
                    100 * poor.rated / poor.count, 100 * poor.made / poor.count);
    }
}

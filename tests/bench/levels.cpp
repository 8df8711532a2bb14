// levels_bench LEVEL FILE [NAME=VALUE]: how a level's ratings compare with playouts. FILE is a table as playouts_bench
// prints it: a heading, and then for each board its code and the share that made the goal after up, right, down and
// left.

#include "coach/guide.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/notation.hpp"

#include <cmath>
#include <cstdio>
#include <fstream>

using namespace twenty48;

namespace {

using Shares = std::array<std::optional<double>, 4>;

struct Count {
    int found = 0;
    int of = 0;

    void add(bool isOne, bool isFound) {
        of += isOne ? 1 : 0;
        found += isOne && isFound ? 1 : 0;
    }

    void print(const char* label) const {
        std::printf("%s: %d of %d (%.1f%%)\n", label, found, of, 100.0 * found / std::max(of, 1));
    }
};

struct Findings {
    int boards = 0;
    int moves = 0;
    double error = 0;
    double bias = 0;
    double costOfHints = 0;
    Count costly;
    Count cheap;
    Count needless;

    void add(const Board& board, const Rating& rating, const Shares& shares) {
        // Shares have three decimals, which a double holds only nearly.
        constexpr double slack = 1e-9;
        const double best = **std::ranges::max_element(shares);
        const double ofHint = *shares[indexOf(*rating.best())];
        ++boards;
        costOfHints += best - ofHint;
        for (const Direction direction : allDirections) {
            if (const auto share = shares[indexOf(direction)]) {
                const bool isFaulted = gradeOf(rating, direction) >= Grade::Mistake;
                ++moves;
                error += std::abs(rating.of(direction)->chance - *share);
                bias += rating.of(direction)->chance - *share;
                costly.add(best - *share >= 0.15 - slack, isFaulted);
                cheap.add(best - *share <= 0.02 + slack, isFaulted);
                needless.add(direction != rating.best() && *share >= ofHint, deservesWarning(board, rating, direction));
            }
        }
    }

    void print() const {
        std::printf("%d boards, %d moves: mean error %.1f points, and %+.1f with its sign. The hint gives up %.1f\n",
                    boards, moves, 100 * error / moves, 100 * bias / moves, 100 * costOfHints / boards);
        costly.print("Faulted, of the moves that cost 15 points or more");
        cheap.print("Faulted, of those that cost 2 or less");
        needless.print("Warned of, of those that did as well as the hint");
    }
};

} // namespace

int main(int count, char** words) {
    const bool fits = count == 3 || count == 4;
    const auto level = parseLevel(fits ? words[1] : "");
    std::ifstream table(fits ? words[2] : "");
    const engine::Tuning usual = engine::tuningOf(engine::Effort::Normal);
    const Result<engine::Tuning> tuning = count == 4 ? engine::withSetting(usual, words[3]) : usual;
    std::string field;
    if (!level || !tuning || !std::getline(table, field)) {
        std::fputs("usage: levels_bench LEVEL FILE [NAME=VALUE]\n", stderr);
        return 2;
    }
    engine::Adviser adviser(engine::shippedWeights(), *tuning);
    Findings findings;
    while (table >> field) {
        const auto board = parseBoardCode(field);
        const Rating rating = board ? adviser.rate(*board, *level) : Rating{};
        Shares shares;
        for (const Direction direction : allDirections) {
            if (!(table >> field) || !rating.best() || (field == "-") == rating.of(direction).has_value()) {
                std::fprintf(stderr, "Row %d is not a board with a share for each legal move\n", findings.boards + 1);
                return 1;
            }
            shares[indexOf(direction)] =
                field == "-" ? std::nullopt : std::optional(std::strtod(field.c_str(), nullptr));
        }
        findings.add(*board, rating, shares);
    }
    findings.print();
}

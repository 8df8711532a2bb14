// The solver's speed beside a plain one with a hash table, and what the limit on the small tiles costs.

#include "endgame/starts.hpp"
#include "rules/slide.hpp"

#include <chrono>
#include <cstdio>

using namespace twenty48;
using namespace twenty48::endgame;

namespace {

double secondsFor(auto work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Recursion over the boards that can be reached, with the same slides, and open addressing in a table that never grows.
class PlainSolver {
public:
    explicit PlainSolver(const Puzzle& puzzle, int tableBits)
        : puzzle_(puzzle), shift_(64 - tableBits), known_(std::size_t{1} << tableBits) {}

    float best(Bitboard board, int sum) {
        float highest = 0;
        for (const Bitboard slid : wallSlides().slideAll(board)) {
            highest = slid == board ? highest : std::max(highest, after(slid, sum));
        }
        return highest;
    }

    std::uint64_t positions = 0;

private:
    struct Known {
        Bitboard board = 0;
        float chance = 0;
    };

    float after(Bitboard slid, int sum) {
        if (countOf(slid, puzzle_.largestFree + 1) > 0) {
            return hasWallsOfAny(puzzle_.layouts, slid) ? 1 : 0;
        }
        if (sum > puzzle_.lastSum || !puzzle_.layouts.front().holds(slid)) {
            return 0;
        }
        std::size_t slot = ((slid ^ (slid >> 29)) * 0x9e3779b97f4a7c15) >> shift_;
        for (; known_[slot].board != 0 && known_[slot].board != slid; slot = (slot + 1) & (known_.size() - 1)) {
        }
        if (known_[slot].board == 0) {
            ++positions;
            known_[slot].board = slid;
            known_[slot].chance = meanOverSpawns(slid, [&](Bitboard spawned) {
                return best(spawned, sum + (countOf(spawned, 1) > countOf(slid, 1) ? 2 : 4));
            });
        }
        return known_[slot].chance;
    }

    const Puzzle& puzzle_;
    int shift_;
    std::vector<Known> known_;
};

void finish(Solution& solution) {
    while (solution.advance()) {
    }
}

void race(const Endgame& endgame, int tableBits) {
    const Puzzle puzzle = endgame.puzzle();
    Solution solution(puzzle);
    const double own = secondsFor([&] { finish(solution); });
    PlainSolver plain(puzzle, tableBits);
    const double other = secondsFor([&] { plain.best(puzzle.layouts.front().tiles | (Bitboard{1} << 60), 2); });
    const double ownRate = static_cast<double>(solution.positions()) / own / 1e6;
    const double plainRate = static_cast<double>(plain.positions) / other / 1e6;
    std::printf(
        "%-16s %4u: %5.2f s, %.1f million positions a second; plain %5.2f s, %.1f million; %.1f times the rate\n",
        std::string(endgame.formation->name).c_str(), tileValue(endgame.target), own, ownRate, other, plainRate,
        ownRate / plainRate);
}

// At 300 starts, against the same formation with no limit.
void measureLimit(const Endgame& endgame) {
    Table table(endgame);
    const double seconds = secondsFor([&] { finish(table.solution()); });
    Puzzle puzzle = endgame.puzzle();
    puzzle.lastSum = 9 * static_cast<int>(tileValue(puzzle.largestFree));
    Solution unlimited(puzzle);
    finish(unlimited);
    constexpr int starts = 300;
    const Placement placement{endgame};
    Rng rng(2027);
    double worst = 0;
    double total = 0;
    for (int start = 0; start < starts; ++start) {
        const Board board = drawStart(table, rng);
        const double cost =
            chancesOf(unlimited, placement.slidesOf(board)).highest() - table.chancesOn(board, placement).highest();
        worst = std::max(worst, cost);
        total += cost;
    }
    std::printf("%-16s %4u: %5.2f s. The limit costs %.3f points on average, and %.3f at most\n",
                std::string(endgame.formation->name).c_str(), tileValue(endgame.target), seconds, 100 * total / starts,
                100 * worst);
}

} // namespace

int main() {
    race({formationNamed("perimeter"), 7}, 22);
    race({formationNamed("snake"), 9}, 27);
    for (const char* const name : {"snake", "double-perimeter", "t"}) {
        measureLimit({formationNamed(name), 9});
    }
}

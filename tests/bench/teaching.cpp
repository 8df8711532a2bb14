// teaching_bench guided|habits|blame [GAMES] [FIRST_SEED] [EFFORT]: how the coach serves simulated learners.
// docs/coach-method.md says how to build it.

#include "../core/coach/learners.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/notation.hpp"

#include <cstdio>

using namespace twenty48;
using namespace twenty48::test;

namespace {

struct Bench {
    engine::Weights weights = engine::shippedWeights();
    int games = 0;
    Seed firstSeed = 0;
    engine::Effort effort = engine::Effort::Normal;

    std::unique_ptr<engine::Player> player(std::string_view name, int depth) const {
        return std::move(*engine::makePlayer(weights, name, effort, depth));
    }
};

void measureGuided(const Bench& bench, engine::Adviser& adviser) {
    for (const auto& [name, depth] : {std::pair("greedy", 2), {"corner", 1}, {"quick", 0}}) {
        const auto novice = bench.player(name, depth);
        int winsAlone = 0;
        int wins = 0;
        int warnings = 0;
        std::size_t moves = 0;
        for (int game = 0; game < bench.games; ++game) {
            const auto alone = [&](const Board& board) { return preferences(*novice, board).front(); };
            winsAlone += gameOf(alone, bench.firstSeed + game).lastBoard().largest() == winningExponent ? 1 : 0;
            const Replay replay = gameOf(guided(*novice, adviser, Level::Beginner, warnings), bench.firstSeed + game);
            wins += replay.lastBoard().largest() == winningExponent ? 1 : 0;
            moves += replay.steps.size();
        }
        std::printf("%s %d: 2048 in %d of %d games alone, and %d guided, with %d warnings in %zu moves (%.1f%%)\n",
                    name, depth, winsAlone, bench.games, wins, warnings, moves,
                    100.0 * warnings / static_cast<double>(moves));
    }
}

void measureHabits(const Bench& bench, engine::Adviser& adviser) {
    engine::Adviser usual(bench.weights, engine::Effort::Fast);
    for (const Habit habit : plantedHabits) {
        std::array<int, habitNames.size()> firsts{};
        for (int game = 0; game < bench.games; ++game) {
            const Seed seed = bench.firstSeed + game;
            if (const auto lessons = lessonsOf(reviewOf(gameOf(withHabit(habit, usual, seed), seed), adviser));
                !lessons.empty()) {
                ++firsts[static_cast<std::size_t>(lessons.front().habit)];
            }
        }
        std::printf("%s, the first lesson of %d games:",
                    std::string(habitNames[static_cast<std::size_t>(habit)]).c_str(), bench.games);
        for (std::size_t index = 0; index < firsts.size(); ++index) {
            std::printf(" %s %d", std::string(habitNames[index]).c_str(), firsts[index]);
        }
        std::puts("");
    }
}

void measureBlame(const Bench& bench, engine::Adviser& adviser) {
    double least = 1;
    int blamed = 0;
    for (int game = 0; game < bench.games; ++game) {
        const Review review = reviewOf(gameOf(circling(), bench.firstSeed + game), adviser);
        const double share = review.summary().blameOnMoves().value_or(0);
        least = std::min(least, share);
        blamed += share >= 0.75 ? 1 : 0;
    }
    std::printf("circling the keys: moves got 75%% of the blame or more in %d of %d games, and %.1f%% at the least\n",
                blamed, bench.games, 100 * least);
}

} // namespace

int main(int count, char** words) {
    const auto word = [&](int index, const char* usual) { return index < count ? words[index] : usual; };
    const std::string_view part = word(1, "");
    const auto effort = engine::parseEffort(word(4, "normal"));
    const auto measure = part == "guided" ? measureGuided : part == "habits" ? measureHabits : measureBlame;
    const int games = static_cast<int>(std::strtol(word(2, "100"), nullptr, 10));
    const auto firstSeed = parseSeed(word(3, "200000"));
    if (!effort || !firstSeed || games < 1 || (measure == measureBlame && part != "blame")) {
        std::fputs("usage: teaching_bench guided|habits|blame [GAMES] [FIRST_SEED] [EFFORT]\n", stderr);
        return 2;
    }
    const Bench bench{.games = games, .firstSeed = *firstSeed, .effort = *effort};
    engine::Adviser adviser(bench.weights, bench.effort);
    measure(bench, adviser);
}

// playouts_bench LEVEL BOARDS PLAYOUTS SEED [NEAREST]: what becomes of each move of some boards, when the level's
// held-back players play on. It prints the table that levels_bench reads. The boards are from those players'
// games, a quarter of the way to the level's first goal or further; with NEAREST, their sum is within that of the goal.

#include "engine/bitboard.hpp"
#include "held_back.hpp"
#include "levels/features.hpp"
#include "rules/notation.hpp"

#include <cstdio>
#include <cstdlib>

using namespace twenty48;
using levels::ModelledPlayer;

namespace {

bool makes(Exponent goal, const ModelledPlayer& player, Bitboard slid, Rng& rng, std::vector<Bitboard>* met = nullptr) {
    while (countOf(slid, goal) == 0) {
        const Bitboard board = withSpawn(slid, rng);
        slid = player.move(board, rng);
        if (slid == board) {
            return false;
        }
        if (met != nullptr) {
            met->push_back(board);
        }
    }
    return true;
}

std::vector<Bitboard> boardsOf(const std::vector<ModelledPlayer>& players, Exponent goal, std::size_t count,
                               std::uint32_t leastSum, Rng& rng) {
    constexpr int movesToABoard = 120;
    std::vector<Bitboard> boards;
    std::vector<int> wins(players.size());
    int rounds = 0;
    for (; boards.size() < count; ++rounds) {
        for (std::size_t player = 0; player < players.size(); ++player) {
            std::vector<Bitboard> met;
            wins[player] += makes(goal, players[player], withSpawn(0, rng), rng, &met) ? 1 : 0;
            std::ranges::copy_if(met, std::back_inserter(boards), [&](Bitboard board) {
                return unpack(board).tileSum() >= leastSum && rng.below(movesToABoard) == 0;
            });
        }
    }
    for (const int won : wins) {
        std::fprintf(stderr, "A player made the goal in %d of %d games\n", won, rounds);
    }
    boards.resize(count);
    return boards;
}

double shareMaking(Exponent goal, const std::vector<ModelledPlayer>& players, Bitboard slid, int playouts, Rng& rng) {
    const Bitboard start = engine::pack(levels::upright(unpack(slid)));
    int made = 0;
    for (int playout = 0; playout < playouts; ++playout) {
        made += makes(goal, players[playout % players.size()], start, rng) ? 1 : 0;
    }
    return static_cast<double>(made) / playouts;
}

} // namespace

int main(int count, char** words) {
    const auto number = [&](int index) {
        return index < count ? static_cast<int>(std::strtol(words[index], nullptr, 10)) : 0;
    };
    const auto level = parseLevel(count > 1 ? words[1] : "");
    if (!level || *level == Level::Expert || number(2) < 1 || number(3) < 1) {
        std::fputs("usage: playouts_bench beginner|casual|strong BOARDS PLAYOUTS SEED [NEAREST]\n", stderr);
        return 2;
    }
    std::vector<ModelledPlayer> players;
    for (const levels::Manner& manner : test::heldBackPlayers(*level)) {
        players.emplace_back(manner);
    }
    const Exponent goal = firstGoalOf(*level);
    const std::uint32_t leastSum = number(5) > 0 ? tileValue(goal) - number(5) : tileValue(goal) / 4;
    Rng rng(number(4));
    std::puts("board\tup\tright\tdown\tleft");
    for (const Bitboard board : boardsOf(players, goal, number(2), leastSum, rng)) {
        std::fputs(boardCode(unpack(board)).c_str(), stdout);
        for (const Bitboard slid : engine::slideAll(board)) {
            if (slid == board) {
                std::fputs("\t-", stdout);
            } else {
                std::printf("\t%.3f", shareMaking(goal, players, slid, number(3), rng));
            }
        }
        std::puts("");
    }
}

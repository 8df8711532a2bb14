// reasons_bench [GAMES] [FIRST_SEED]: what modelled players are told of their faults, and how well each kind of reason
// goes with real cost. docs/coach-method.md says how to build it.

#include "coach/faults/faults.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "held_back.hpp"

#include <cstdio>
#include <map>

using namespace twenty48;

namespace {

// Moves other than the hint, whether or not they were played.
struct Alternatives {
    int count = 0;
    int faulted = 0;
    double cost = 0;

    void add(const Rating& rating, Direction direction) {
        ++count;
        faulted += isFault(gradeOf(rating, direction)) ? 1 : 0;
        cost += rating.chance() - rating.of(direction)->chance;
    }
};

struct Tally {
    // Of the faults that were played.
    int told = 0;
    // Those that have this as their first fault.
    Alternatives first;
};

struct Survey {
    int moves = 0;
    int faults = 0;
    int namingNoTile = 0;
    std::map<ReasonKind, Tally> kinds;

    void add(const Board& board, const Rating& rating, Direction played);
    void print() const;
};

void Survey::add(const Board& board, const Rating& rating, Direction played) {
    ++moves;
    if (isFault(gradeOf(rating, played))) {
        const Reason reason = reasonFor(board, rating, played);
        ++faults;
        ++kinds[reason.kind].told;
        namingNoTile += reason.cellsBefore == 0 ? 1 : 0;
    }
    const TracedMove best(board, *rating.best());
    for (const Direction direction : allDirections) {
        if (rating.of(direction) && direction != rating.best()) {
            kinds[faultsOf({board, direction}, best, 1).front().kind].first.add(rating, direction);
        }
    }
}

double percent(double part, int whole) {
    return whole == 0 ? 0 : 100 * part / whole;
}

void Survey::print() const {
    int general = 0;
    std::printf("  %-26s %6s | %12s %7s %5s\n", "", "told", "alternatives", "faulted", "cost");
    for (const auto& [kind, tally] : kinds) {
        const auto& [told, first] = tally;
        general += kind == ReasonKind::LeavesLessOrder || kind == ReasonKind::PlaysOutWorse ? told : 0;
        std::printf("  %-26s %5.1f%% | %12d %6.0f%% %5.1f\n", std::string(messageOf({.kind = kind}).code).c_str(),
                    percent(told, faults), first.count, percent(first.faulted, first.count),
                    percent(first.cost, first.count));
    }
    std::printf("  %d faults in %d moves: %.1f%% have only a general reason, and %.1f%% light no tile.\n", faults,
                moves, percent(general, faults), percent(namingNoTile, faults));
}

// To the end of the game.
void play(const levels::ModelledPlayer& player, Level level, Seed seed, engine::Adviser& adviser, Survey& survey) {
    Rng rng(seed);
    for (Board board = startingBoard(rng); canMove(board); spawnTile(board, rng)) {
        const Board after = unpack(player.move(engine::pack(board), rng));
        const auto leadsThere = [&](Direction direction) { return slide(board, direction).board == after; };
        survey.add(board, adviser.rate(board, level), *std::ranges::find_if(allDirections, leadsThere));
        board = after;
    }
}

} // namespace

int main(int count, char** words) {
    const int asked = count > 1 ? std::stoi(words[1]) : 10;
    auto seed = static_cast<Seed>(count > 2 ? std::stoul(words[2]) : 1);
    const engine::Weights& weights = engine::shippedWeights();
    engine::Adviser adviser(weights, engine::Effort::Normal);
    for (const Level level : humanLevels) {
        // A strong player's game is about ten times as long.
        const int games = level == Level::Strong ? std::max(1, asked / 10) : asked;
        Survey survey;
        for (const levels::Manner& manner : test::heldBackPlayers(level)) {
            const levels::ModelledPlayer player(manner);
            for (int game = 0; game < games; ++game) {
                play(player, level, seed++, adviser, survey);
            }
        }
        std::printf("%s, %d games by each of three players:\n", std::string(nameOf(level)).c_str(), games);
        survey.print();
    }
}

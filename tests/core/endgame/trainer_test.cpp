#include "endgame/trainer.hpp"
#include "play/controller.hpp"
#include "support.hpp"

#include <cmath>
#include <set>

using namespace twenty48;
using namespace twenty48::endgame;
using test::boardOf;
using enum Direction;

namespace {

// The trainer and the game, joined as the page joins them.
struct Visit {
    Controller game;
    Trainer trainer;
    Seed seed = 1;

    void solve() {
        while (trainer.advance()) {
        }
    }

    void carryOut(const Orders& orders) {
        for (const Order& order : orders) {
            const Events events = game.obey(order, ++seed);
            if (game.isInExercise() && (events.turn || events.undone || events.swapped)) {
                for (const Order& next :
                     trainer.follow(board(), game.game().moves(), events.turn ? events.direction : std::nullopt)) {
                    game.obey(next, 0);
                }
            }
        }
    }

    void startAt(std::string_view code) {
        REQUIRE_FALSE(trainer.prepareFor(boardOf(code), "perimeter").has_value());
        solve();
        carryOut(trainer.startFromGiven());
    }

    void move(Direction direction) { carryOut({{.kind = Order::Kind::Move, .direction = direction}}); }
    const Board& board() const { return game.game().board(); }
    const Attempt& attempt() const { return *trainer.attempt(); }
    stats::EndgameCounts counts() const {
        return trainer.results().empty() ? stats::EndgameCounts{} : trainer.results().begin()->second;
    }
};

// Up makes the 16. Left goes on, and down and right shift the walls.
constexpr std::string_view nearlyMade = "ba93876354010201";

} // namespace

TEST_CASE("the best move is counted, and a success leaves the walls free to merge") {
    Visit visit;
    visit.startAt(nearlyMade);
    CHECK(visit.attempt().chances()->of[indexOf(Up)] == 1);
    visit.move(Up);
    CHECK(visit.attempt().standing() == Standing::Made);
    CHECK(visit.attempt().shareKept() == 1);
    CHECK(visit.attempt().run() == 1);
    visit.move(Down);
    CHECK(visit.game.game().moves() == 2);
    CHECK(visit.attempt().standing() == Standing::Made);
    CHECK(visit.counts() == stats::EndgameCounts{.tries = 1, .made = 1, .moves = 1, .bestMoves = 1});
    CHECK(visit.trainer.misses().empty());
}

TEST_CASE("leaving the formation ends a try until it is undone, and what follows an undo does not count") {
    Visit visit;
    visit.startAt(nearlyMade);
    visit.move(Right);
    CHECK(visit.attempt().standing() == Standing::Left);
    CHECK(visit.attempt().shareKept() == 0);
    visit.move(Up);
    CHECK(visit.game.game().moves() == 1);
    visit.carryOut({{Order::Kind::Undo}});
    CHECK(visit.attempt().standing() == Standing::Open);
    visit.move(Up);
    CHECK(visit.attempt().standing() == Standing::Made);
    CHECK(visit.counts() == stats::EndgameCounts{.tries = 1, .made = 0, .moves = 1, .bestMoves = 0});
    CHECK(visit.trainer.misses().size() == 1);
}

TEST_CASE("a miss comes back at every other start, until it is played rightly without help") {
    Visit visit;
    visit.startAt(nearlyMade);
    visit.move(Right);
    const auto startAgain = [&] {
        visit.carryOut(visit.trainer.newStart(++visit.seed));
        return visit.board() == boardOf(nearlyMade);
    };
    CHECK(startAgain());
    visit.move(Right);
    visit.carryOut(visit.trainer.retry());
    visit.move(Up);
    CHECK_FALSE(startAgain());
    CHECK(startAgain());
    visit.carryOut(visit.trainer.showMove());
    CHECK_FALSE(startAgain());
    CHECK(startAgain());
    visit.move(Up);
    CHECK(visit.trainer.misses().empty());
    CHECK_FALSE(startAgain());
    CHECK_FALSE(startAgain());
}

TEST_CASE("a tile that is placed by hand replaces the new one, and undo still leads back") {
    Visit visit;
    visit.startAt(nearlyMade);
    CHECK(visit.trainer.placeableCells() == 0);
    visit.move(Left);
    CHECK(visit.trainer.placeableCells() == 0b1100'1000'0000'0000);
    CHECK(visit.trainer.placeTile(0).empty());
    visit.carryOut(visit.trainer.placeTile(14));
    visit.carryOut(visit.trainer.placeTile(11));
    CHECK(visit.board() == boardOf("ba93876354112100"));
    visit.carryOut(visit.trainer.placeTile(11));
    CHECK(visit.board() == boardOf("ba93876354122100"));
    CHECK(visit.attempt().board() == visit.board());
    visit.carryOut({{Order::Kind::Undo}});
    CHECK(visit.board() == boardOf(nearlyMade));
}

TEST_CASE("training from a given board marks the game that waits as helped, and gives it back whole") {
    Visit visit;
    visit.game.newGame(7);
    const Board own = visit.board();
    visit.startAt(nearlyMade);
    visit.carryOut({{Order::Kind::EndExercise}});
    CHECK(visit.board() == own);
    CHECK(visit.game.game().isAssisted());
}

TEST_CASE("Show me makes the target as often as the solution says, from starts that differ" *
          doctest::test_suite("heavy")) {
    Visit visit;
    visit.trainer.prepare({formationNamed("perimeter"), 5});
    visit.solve();
    constexpr int tries = 400;
    double expected = 0;
    double variance = 0;
    int made = 0;
    std::set<std::string> starts;
    for (Seed seed = 0; seed < tries; ++seed) {
        visit.carryOut(visit.trainer.newStart(seed));
        starts.insert(boardCode(visit.board()));
        const double chance = visit.attempt().chances()->highest();
        expected += chance;
        variance += chance * (1 - chance);
        for (Orders orders; !(orders = visit.trainer.showMove()).empty();) {
            visit.carryOut(orders);
        }
        made += visit.attempt().standing() == Standing::Made ? 1 : 0;
    }
    CHECK(std::abs(made - expected) < 4 * std::sqrt(variance));
    CHECK(expected > tries / 2);
    CHECK(starts.size() > tries / 2);
    CHECK(visit.trainer.results().empty());
}

TEST_CASE("a try ends when its small tiles pass their limit, and is not judged after that") {
    const Placement placement = *findPlacement(boardOf("eb89dc7a76400400"));
    const Table unsolved(placement.endgame);
    CHECK(Attempt(unsolved, placement, boardOf("eb89dc7a76400400")).standing() == Standing::Open);
    const Attempt past(unsolved, placement, boardOf("eb89dc7a76400401"));
    CHECK(past.standing() == Standing::Cluttered);
    CHECK_FALSE(past.chances().has_value());
    CHECK_FALSE(findPlacement(past.board()).has_value());
}

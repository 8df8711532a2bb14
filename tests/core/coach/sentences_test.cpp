// Every sentence that the coach could say of many boards, against plain_sentences.hpp.
#include "coach/faults/faults.hpp"
#include "coach/merits.hpp"
#include "engine/classic.hpp"
#include "plain_sentences.hpp"
#include "report/words.hpp"
#include "support.hpp"

#include <set>

using namespace twenty48;
using plain::Move;
using plain::Sentence;

namespace {

// Weak players' games, of which it gives one board in eleven.
class WeakGames {
public:
    Board next() {
        for (int skipped = 0; skipped < 11; ++skipped) {
            const Direction direction =
                rng_.below(20) == 0 ? allDirections[rng_.below(4)] : *players_[game_ % 3]->advise(board_).best;
            if (const Slide slid = slide(board_, direction); slid.moved) {
                board_ = slid.board;
                spawnTile(board_, rng_);
            }
            if (!canMove(board_)) {
                board_ = startingBoard(rng_);
                ++game_;
            }
        }
        return board_;
    }

private:
    Rng rng_{47};
    Board board_ = startingBoard(rng_);
    std::size_t game_ = 0;
    std::array<std::unique_ptr<engine::Player>, 3> players_{
        engine::classic::makePlayer({"greedy", engine::classic::greedy}, 1),
        engine::classic::makePlayer({"corner", engine::classic::corner}, 1),
        engine::classic::makePlayer({"corner", engine::classic::corner}, 2)};
};

Board strangeBoard(Rng& rng, int kind) {
    Board board = test::randomBoard(rng);
    for (Exponent& cell : board.cells) {
        cell = kind < 2 ? cell : static_cast<Exponent>(rng.below(12));
    }
    if (kind == 3) {
        // With an empty last row, a spawn can force the largest tile out of its corner.
        std::fill_n(board.cells.end() - boardSide, boardSide, 0);
        board.cells[0] = 12;
    }
    return board;
}

bool isFeared(const std::optional<Spawn>& feared, const plain::Danger& danger, const plain::Grid& after) {
    if (!feared || !danger) {
        return !feared && !danger;
    }
    const auto harmOf = [&](int cell, int tile) {
        plain::Grid grid = after;
        grid.tiles[cell] = tile;
        return after.tiles[cell] != 0 ? 0 : (tile == 2 ? 0.9 : 0.1) * danger(grid);
    };
    const double harm = harmOf(feared->cell, 1 << feared->exponent);
    return harm > 0 &&
           plain::where([&](int cell) { return std::max(harmOf(cell, 2), harmOf(cell, 4)) > harm + 1e-9; }) == 0;
}

class Examiner {
public:
    void examine(const Board& board) {
        board_ = board;
        const TracedMoves traced = traceMoves(board);
        for (const Direction direction : allDirections) {
            moves_[indexOf(direction)] = plain::moveOf(plain::gridOf(board), direction);
        }
        for (const Direction best : allDirections) {
            if (moveTo(best).moves) {
                examineWithBest(traced, best);
            }
        }
    }

    std::set<ReasonKind> told;

private:
    const Move& moveTo(Direction direction) const { return moves_[indexOf(direction)]; }

    void expect(bool holds, const char* complaint, const Reason& reason, Direction direction, Direction best) const {
        if (!holds) {
            FAIL(boardCode(board_), " ", nameOf(direction), ", with ", nameOf(best), " as the best: \"",
                 word(messageOf(reason)), "\" ", std::string(complaint));
        }
    }

    void checkTrue(const Reason& reason, Direction direction, Direction best) const {
        const Sentence said(messageOf(reason));
        const Move& move = moveTo(direction);
        expect(plain::isTrue(said, move, moveTo(best)), "is untrue", reason, direction, best);
        expect(std::ranges::count(plain::tilesSpokenOf(said, move, moveTo(best)), reason.cellsBefore) > 0 &&
                   plain::destinations(move, reason.cellsBefore) == reason.cellsAfter,
               "lights the wrong tiles", reason, direction, best);
        expect(isFeared(fearedSpawn(board_, direction, reason), plain::dangerIn(said, move), move.after),
               "fears the wrong tile", reason, direction, best);
    }

    void checkFault(const Reason& reason, Direction direction, Direction best) const {
        checkTrue(reason, direction, best);
        const Sentence said(messageOf(reason));
        const auto riskOf = [&](const Move& move) {
            return plain::riskAfterSlide(move.after, plain::dangerIn(said, move));
        };
        const bool isShared = plain::dangerIn(said, moveTo(best)) ? riskOf(moveTo(best)) >= riskOf(moveTo(direction))
                                                                  : plain::isTrue(said, moveTo(best), moveTo(best));
        expect(!isShared, "is true of the best move too", reason, direction, best);
    }

    void examineWithBest(const TracedMoves& traced, Direction best) {
        Rating rating;
        for (const Direction direction : allDirections) {
            if (moveTo(direction).moves) {
                rating.moves[indexOf(direction)] = MoveRating{direction == best ? 0.9 : 0.3};
            }
        }
        for (const Reason& merit : meritsOf(traced, best)) {
            checkTrue(merit, best, best);
        }
        const auto reasons = reasonsFor(board_, rating);
        for (const Direction direction : allDirections) {
            const Reason& reason = reasons[indexOf(direction)];
            told.insert(reason.kind);
            if (direction == best || !moveTo(direction).moves) {
                checkTrue(reason, direction, best);
                continue;
            }
            // The later faults too, since a drill may tell any of them.
            const auto faults = faultsOf(*traced[indexOf(direction)], *traced[indexOf(best)]);
            for (const Reason& fault : faults) {
                checkFault(fault, direction, best);
            }
            // No real rating faults a move where the best one ends the game for certain too.
            if (reason.kind == ReasonKind::EndsGame) {
                checkTrue(reason, direction, best);
            } else {
                expect(reason == faults.front(), "is not the first fault", reason, direction, best);
            }
        }
    }

    Board board_;
    std::array<Move, 4> moves_;
};

} // namespace

TEST_CASE("every sentence is true and lights its own tiles, and no fault is true of the best move" *
          doctest::test_suite("heavy")) {
    WeakGames games;
    Rng rng(48);
    Examiner examiner;
    // The sanitizers would take six minutes over what WebAssembly checks as well.
#ifdef __EMSCRIPTEN__
    const int rounds = test::runsLongTests() ? 100'000 : 1200;
#else
    const int rounds = 1200;
#endif
    for (int round = 0; round < rounds; ++round) {
        examiner.examine(round % 2 == 0 ? games.next() : strangeBoard(rng, round / 2 % 4));
    }
    for (int kind = 0; kind <= static_cast<int>(ReasonKind::LeavesRoom); ++kind) {
        INFO(messageOf({.kind = static_cast<ReasonKind>(kind)}).code);
        CHECK(examiner.told.contains(static_cast<ReasonKind>(kind)));
    }
}

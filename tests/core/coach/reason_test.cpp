#include "coach/reason.hpp"
#include "learners.hpp"
#include "report/words.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <bit>
#include <cmath>
#include <set>
#include <vector>

using namespace twenty48;
using enum ReasonKind;

namespace {

// The checks below use the rules alone, and nothing of coach/facts.hpp.

bool holdsIn(const Board& board, std::uint32_t tile, std::initializer_list<int> cells) {
    return std::ranges::any_of(cells, [&](int cell) { return tileValue(board.cells[cell]) == tile; });
}

bool inCorner(const Board& board, std::uint32_t tile) {
    return holdsIn(board, tile, {0, 3, 12, 15});
}

bool onEdge(const Board& board, std::uint32_t tile) {
    return holdsIn(board, tile, {0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15});
}

bool touch(const Board& board, std::uint32_t one, std::uint32_t other) {
    for (int a = 0; a < cellCount; ++a) {
        for (int b = 0; b < cellCount; ++b) {
            if (std::abs((a % 4) - (b % 4)) + std::abs((a / 4) - (b / 4)) == 1 && holdsIn(board, one, {a}) &&
                holdsIn(board, other, {b})) {
                return true;
            }
        }
    }
    return false;
}

bool makes(const Slide& slid, std::uint32_t tile) {
    for (int cell = 0; cell < cellCount; ++cell) {
        if (slid.mergedAt(cell) && holdsIn(slid.board, tile, {cell})) {
            return true;
        }
    }
    return false;
}

std::vector<Board> movesFrom(const Board& board) {
    std::vector<Board> boards;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            boards.push_back(slid.board);
        }
    }
    return boards;
}

template <typename Test> double percentOfSpawns(const Board& board, Test holds) {
    double percent = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (const Exponent tile : {1, 2}) {
            Board spawned = board;
            spawned.cells[cell] = tile;
            percent += board.cells[cell] == 0 && holds(spawned) ? (tile == 1 ? 90.0 : 10.0) / board.emptyCount() : 0;
        }
    }
    return percent;
}

double deadlyPercent(const Board& board) {
    return percentOfSpawns(board, [](const Board& spawned) { return movesFrom(spawned).empty(); });
}

// For each line: its whole rise and fall, less the part that goes one way. That is twice the smaller of the two.
long disorder(const Board& board) {
    long total = 0;
    for (int line = 0; line < 8; ++line) {
        std::vector<long> tiles;
        for (int step = 0; step < 4; ++step) {
            if (const Exponent tile = line < 4 ? board.at(step, line) : board.at(line - 4, step)) {
                total += tiles.empty() ? 0 : std::abs(tiles.back() - static_cast<long>(tileValue(tile)));
                tiles.push_back(static_cast<long>(tileValue(tile)));
            }
        }
        total -= tiles.empty() ? 0 : std::abs(tiles.back() - tiles.front());
    }
    return total;
}

bool isTrue(const Reason& reason, const Board& board, const Slide& move, const Slide& best) {
    const Board& after = move.board;
    const std::uint32_t tile = reason.tile;
    const std::uint32_t largest = tileValue(board.largest());
    const auto others = movesFrom(board);
    const auto isAbout = [&](double percent) { return percent > 0 && std::abs(percent - reason.number) <= 0.51; };
    const auto isForcedOut = [](const Board& spawned) {
        const auto replies = movesFrom(spawned);
        return !replies.empty() && std::ranges::none_of(replies, [](const Board& next) {
            return inCorner(next, tileValue(next.largest()));
        });
    };
    switch (reason.kind) {
    case Blocked:
        return !move.moved;
    case OnlyMove:
        return others.size() == 1;
    case MakesMilestone:
        return makes(move, tile) && tile == std::max(2048U, 2 * largest);
    case EndsGame:
        return deadlyPercent(after) == 100;
    case RisksGame:
        return isAbout(deadlyPercent(after)) && reason.number < 100;
    case RisksCorner:
        return tile == largest && inCorner(after, tile) && isAbout(percentOfSpawns(after, isForcedOut));
    case LeavesCorner:
        return tile == largest && inCorner(board, tile) && !inCorner(after, tile) && !makes(move, 2 * tile);
    case LeavesEdge:
        return tile == largest && onEdge(board, tile) && !onEdge(after, tile) && !makes(move, 2 * tile);
    case PartsLargeTiles:
        return touch(board, tile, reason.number) && !touch(after, tile, reason.number) &&
               !makes(move, 2 * reason.number);
    case SplitsPair:
        return touch(board, tile, tile) && !touch(after, tile, tile) && !makes(move, 2 * tile);
    case BuriesTile:
        return test::walledIn(after) > test::walledIn(board) && test::walledIn(after) > test::walledIn(best.board);
    case MissesMerge:
        return makes(best, tile) && !makes(move, tile);
    case LeavesLessRoom:
        return after.emptyCount() == static_cast<int>(reason.number) && after.emptyCount() < best.board.emptyCount();
    case LeavesLessOrder:
        return disorder(after) > disorder(best.board);
    case MergesNothing:
        return move.mergedCells == 0;
    case MergesPairs:
        return std::popcount(move.mergedCells) == static_cast<int>(reason.number) && reason.number > 1;
    case KeepsEdge:
        return tile == largest && onEdge(board, tile) && onEdge(after, tile);
    case AvoidsRisk:
        return deadlyPercent(after) == 0 && std::ranges::any_of(others, deadlyPercent);
    case TakesCorner:
        return tile == tileValue(after.largest()) && inCorner(after, tile) && !inCorner(board, tile);
    case Merges:
        return makes(move, tile);
    case LinesUpPair:
        return touch(after, tile, tile) && !touch(board, tile, tile);
    case KeepsCorner:
        return tile == largest && inCorner(board, tile) && inCorner(after, tile);
    case KeepsMostOrder:
        return std::ranges::count_if(others, [&](const Board& other) { return disorder(other) <= disorder(after); }) ==
               1;
    case PlaysOutWorse:
        return after != best.board;
    case LeavesRoom:
        return after.emptyCount() == static_cast<int>(reason.number);
    }
    return false;
}

Rating ratingFavouring(const Board& board, Direction best) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction direction : allDirections) {
        if (slide(board, direction).moved) {
            rating.moves[indexOf(direction)] = direction == best ? MoveRating{0.9} : MoveRating{0.5};
        }
    }
    return rating;
}

std::string told(std::string_view code, Direction best, Direction direction) {
    const Board board = test::boardOf(code);
    return word(messageOf(reasonsFor(board, ratingFavouring(board, best))[indexOf(direction)]));
}

} // namespace

TEST_CASE("every reason is true of its position, whichever move the rating favours") {
    Rng rng(48);
    std::set<ReasonKind> seen;
    for (int round = 0; round < 3000; ++round) {
        Board board = test::randomBoard(rng);
        for (Exponent& cell : board.cells) {
            cell = round % 2 == 0 ? cell : static_cast<Exponent>(rng.below(12));
        }
        if (round % 4 == 1) {
            // With an empty last row, a spawn can force the largest tile out of its corner.
            std::fill_n(board.cells.end() - boardSide, boardSide, 0);
            board.cells[0] = 12;
        }
        const Rating rating = ratingFavouring(board, allDirections[rng.below(4)]);
        const auto reasons = reasonsFor(board, rating);
        for (const Direction direction : allDirections) {
            const Reason& reason = reasons[indexOf(direction)];
            const Slide move = slide(board, direction);
            INFO(boardCode(board), " ", nameOf(direction).data(), ": ", word(messageOf(reason)));
            CHECK((reason.kind == Blocked) == !move.moved);
            CHECK(isTrue(reason, board, move, slide(board, rating.best().value_or(direction))));
            seen.insert(reason.kind);
        }
    }
    CHECK(seen.size() == static_cast<std::size_t>(LeavesRoom) + 1);
}

TEST_CASE("a fault is never praised, and a good move is never blamed but for a risk of losing") {
    Rng rng(49);
    for (int round = 0; round < 1000; ++round) {
        const Board board = test::randomBoard(rng);
        Rating rating = ratingFavouring(board, Direction::Up);
        for (auto& move : rating.moves) {
            move = move ? std::optional(MoveRating{0.9 - (0.02 * rng.below(5))}) : move;
        }
        const auto reasons = reasonsFor(board, rating);
        for (const Direction direction : allDirections) {
            const ReasonKind kind = reasons[indexOf(direction)].kind;
            if (rating.of(direction) && kind != EndsGame && kind != RisksGame) {
                const bool isBlame = kind >= RisksCorner && kind <= PlaysOutWorse;
                CHECK(isBlame == (rating.chance() - rating.of(direction)->chance > 0.03));
            }
        }
    }
}

TEST_CASE("reasons read as sentences") {
    using enum Direction;
    CHECK(told("9765320010000000", Right, Down) == "Pulls 512 out of its corner");
    CHECK(told("9765320010000000", Right, Up) == "Nothing moves this way");
    CHECK(told("aa21000000000000", Left, Left) == "Makes 2048");
    CHECK(told("9876456776540123", Down, Left) == "Any new tile ends the game");
    CHECK(told("9876543260540000", Left, Right) == "20% risk of forcing 512 from its corner");
    CHECK(word(messageOf({.kind = LeavesLessRoom, .number = 1})) == "Leaves only 1 empty cell");
    CHECK(word(messageOf({.kind = LeavesRoom, .number = 2})) == "Leaves 2 empty cells");
    for (int kind = 0; kind <= static_cast<int>(LeavesRoom); ++kind) {
        const bool takesTile = kind == static_cast<int>(PartsLargeTiles);
        CHECK(word(messageOf({static_cast<ReasonKind>(kind), 131072, takesTile ? 65536U : 100U})).size() <= 44);
    }
}

TEST_CASE("moves that are as good as each other are told apart, while their merits last") {
    const Board board = test::boardOf("4210021010000000");
    Rating rating = ratingFavouring(board, Direction::Left);
    rating.moves.fill(MoveRating{0.9});
    std::set<std::string> texts;
    for (const Reason& reason : reasonsFor(board, rating)) {
        texts.insert(word(messageOf(reason)));
    }
    // Two of these have nothing true to tell them apart but faults, which would disagree with their grades.
    CHECK(texts.size() == 3);
}

TEST_CASE("a hint's reasons are true of the board, and tell of any risk to the game") {
    Rng rng(50);
    for (int round = 0; round < 1000; ++round) {
        const Board board = test::randomBoard(rng);
        const Direction direction = allDirections[rng.below(4)];
        const Slide move = slide(board, direction);
        const auto reasons = reasonsToPlay(board, direction);
        INFO(boardCode(board), " ", nameOf(direction).data());
        CHECK((reasons.size() == 1 || (reasons.size() == 2 && reasons[0].kind != reasons[1].kind)));
        CHECK(std::ranges::all_of(reasons, [&](const Reason& reason) { return isTrue(reason, board, move, move); }));
        const bool tellsRisk = reasons.back().kind == RisksGame || reasons.back().kind == EndsGame;
        CHECK(tellsRisk == (move.moved && deadlyPercent(move.board) > 0));
    }
    CHECK(reasonsToPlay(test::boardOf("9876650006001000"), Direction::Left) ==
          std::vector<Reason>{{LinesUpPair, 64}, {KeepsCorner, 512}});
}

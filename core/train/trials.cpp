#include "train/trials.hpp"

#include "engine/rating.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"

namespace twenty48::train {
namespace {

constexpr int widestGap = 60;
constexpr int movesInSecondChance = 400;
// Enough for the kept boards to reach every stage.
constexpr int warmUpMoves = 4'000'000;

} // namespace

Result<PositionSource> PositionSource::make(std::string_view player, int depth, bool hasSecondChances, Seed seed) {
    if (player == "random") {
        return PositionSource(nullptr, hasSecondChances, seed);
    }
    auto made = engine::makePlayer(player, engine::Effort::Fast, depth);
    if (!made) {
        return made.error();
    }
    return PositionSource(std::move(*made), hasSecondChances, seed);
}

PositionSource::PositionSource(std::unique_ptr<engine::Player> player, bool hasSecondChances, Seed seed)
    : player_(std::move(player)), hasSecondChances_(hasSecondChances), rng_(seed), board_(startingBoard(rng_)) {
    for (int move = 0; hasSecondChances_ && move < warmUpMoves; ++move) {
        step();
    }
}

void PositionSource::step() {
    board_ = afterMove(board_, player_ ? *player_->advise(board_).best : randomMove(board_, rng_), rng_);
    if (!hasSecondChances_) {
        board_ = canMove(board_) ? board_ : startingBoard(rng_);
    } else if (!canMove(board_) || --movesLeft_ <= 0) {
        board_ = engine::unpack(starts_.draw(rng_));
        movesLeft_ = movesInSecondChance;
    } else if (movesLeft_ % 64 == 0) {
        starts_.offer(engine::pack(board_), rng_);
    }
}

Board PositionSource::next() {
    for (int gap = 1 + rng_.below(widestGap); gap > 0; --gap) {
        step();
    }
    return board_;
}

Direction randomMove(const Board& board, Rng& rng) {
    while (true) {
        if (const Direction direction = allDirections[rng.below(4)]; slide(board, direction).moved) {
            return direction;
        }
    }
}

Board afterMove(const Board& board, Direction direction, Rng& rng) {
    Board next = slide(board, direction).board;
    spawnTile(next, rng);
    return next;
}

bool playsTo(Exponent milestone, Board board, Rng& rng) {
    thread_local const auto player = std::move(*engine::makePlayer(ratedPlayer));
    while (board.largest() < milestone) {
        const auto move = player->advise(board).best;
        if (!move) {
            return false;
        }
        board = afterMove(board, *move, rng);
    }
    return true;
}

} // namespace twenty48::train

#include "train/positions.hpp"

#include "rules/slide.hpp"
#include "train/playout.hpp"

namespace twenty48::train {

Result<Mover> Mover::make(const engine::Weights& weights, std::string_view name, int depth) {
    if (name == "random") {
        return Mover(nullptr);
    }
    auto made = engine::makePlayer(weights, name, engine::Effort::Fast, depth);
    return made ? Result<Mover>(Mover(std::move(*made))) : made.error();
}

Direction Mover::choose(const Board& board, Rng& rng) {
    return player_ ? *player_->advise(board).best : randomMove(board, rng);
}

std::vector<Board> Mover::play(Board board, std::size_t mostMoves, Rng& rng) {
    std::vector<Board> positions;
    while (canMove(board) && positions.size() <= mostMoves) {
        positions.push_back(board);
        board = afterMove(board, choose(board, rng), rng);
    }
    return positions;
}

Direction randomMove(const Board& board, Rng& rng) {
    while (true) {
        if (const Direction direction = allDirections[rng.below(4)]; slide(board, direction).moved) {
            return direction;
        }
    }
}

const Board& anyOf(const std::vector<Board>& positions, Rng& rng) {
    const int count = static_cast<int>(positions.size());
    const int among = rng.below(2) == 0 ? count : std::min(count, 2 << rng.below(4));
    return positions[count - 1 - rng.below(among)];
}

} // namespace twenty48::train

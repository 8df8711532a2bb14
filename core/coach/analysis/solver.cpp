#include "coach/analysis/solver.hpp"

namespace twenty48 {
namespace {

bool isOnBoard(int cell) {
    return cell >= 0 && cell < cellCount;
}

} // namespace

void Solver::load(const Board& board, std::optional<Message> remark) {
    std::ranges::transform(board.cells, texts_.begin(),
                           [](Exponent tile) { return tile == 0 ? "" : std::to_string(tileValue(tile)); });
    chosen_ = 0;
    readTexts();
    remark_ = std::move(remark);
}

void Solver::choose(int cell) {
    if (isOnBoard(cell)) {
        chosen_ = cell;
    }
}

void Solver::type(int cell, std::string text) {
    if (isOnBoard(cell)) {
        texts_[cell] = std::move(text);
        readTexts();
    }
}

void Solver::enter(std::string text) {
    type(chosen_, std::move(text));
    chosen_ = (chosen_ + 1) % cellCount;
}

void Solver::readTexts() {
    const auto board = boardOfTypedTiles(texts_);
    board_ = board && board->largest() > 0 ? std::optional(*board) : std::nullopt;
    mistake_ = board ? std::nullopt : std::optional(board.error());
    refusal_.reset();
    remark_.reset();
    rating_.follow(board_);
}

} // namespace twenty48

#include "coach/analysis/solver.hpp"

#include "rules/slide.hpp"

#include <utility>

namespace twenty48 {
namespace {

bool isOnBoard(int cell) {
    return cell >= 0 && cell < cellCount;
}

TypedTiles textsOf(const Board& board) {
    TypedTiles texts;
    std::ranges::transform(board.cells, texts.begin(),
                           [](Exponent tile) { return tile == 0 ? "" : std::to_string(tileValue(tile)); });
    return texts;
}

} // namespace

void Solver::load(const Board& board, std::optional<Message> remark) {
    if (isFresh_) {
        texts_ = textsOf(board);
    }
    change(textsOf(board));
    chosen_ = 0;
    remark_ = std::move(remark);
}

void Solver::refuse(Error why) {
    refusal_ = std::move(why);
    remark_.reset();
}

void Solver::putAway() {
    clear();
    isFresh_ = true;
}

void Solver::choose(int cell) {
    if (isOnBoard(cell) && cell != chosen_) {
        chosen_ = cell;
        typingIn_.reset();
    }
}

void Solver::type(int cell, std::string text) {
    if (!isOnBoard(cell) || text == texts_[cell]) {
        return;
    }
    if (typingIn_ == cell) {
        texts_[cell] = text;
    }
    TypedTiles texts = texts_;
    texts[cell] = std::move(text);
    change(std::move(texts));
    typingIn_ = cell;
}

void Solver::enter(std::string text) {
    TypedTiles texts = texts_;
    texts[chosen_] = std::move(text);
    change(std::move(texts));
    chosen_ = (chosen_ + 1) % cellCount;
}

bool Solver::canTry(Direction direction) const {
    return board_ && slide(*board_, direction).moved;
}

void Solver::tryMove(Direction direction) {
    if (canTry(direction)) {
        const Board slid = slide(*board_, direction).board;
        change(textsOf(slid));
        chosen_ = static_cast<int>(std::ranges::find(slid.cells, 0) - slid.cells.begin());
        tried_ = direction;
    }
}

void Solver::undo() {
    if (canUndo()) {
        texts_ = std::move(history_.back().texts);
        chosen_ = history_.back().chosen;
        history_.pop_back();
        change(texts_);
    }
}

// Only texts that differ leave something to undo.
void Solver::change(TypedTiles texts) {
    if (texts != texts_) {
        if (history_.size() == mostChangesKept) {
            history_.erase(history_.begin());
        }
        history_.push_back({.texts = std::exchange(texts_, std::move(texts)), .chosen = chosen_});
    }
    isFresh_ = false;
    typingIn_.reset();
    tried_.reset();
    readTexts();
}

void Solver::readTexts() {
    const auto board = boardOfTypedTiles(texts_);
    board_ = board && board->largest() > 0 ? std::optional(*board) : std::nullopt;
    mistake_ = board ? std::nullopt : std::optional(board.error());
    refusal_.reset();
    remark_.reset();
    rating_.follow(board_);
    playouts_.follow(board_);
}

} // namespace twenty48

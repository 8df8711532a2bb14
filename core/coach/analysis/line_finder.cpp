#include "coach/analysis/line_finder.hpp"

#include "rules/slide.hpp"

#include <cmath>

namespace twenty48 {

LineFinder::LineFinder(const Board& board, const Rating& rating, Direction move, std::optional<Spawn> firstTile) {
    line_.start = board;
    consider(rating, move, firstTile);
}

void LineFinder::takeAnswers() {
    if (isComplete() || !std::ranges::all_of(outcomes_, [](const auto& each) { return each.rating.has_value(); })) {
        return;
    }
    const auto typical = std::ranges::min_element(outcomes_, {}, [&](const WantedRating& outcome) {
        return std::abs((outcome.rating->milestone > goal_ ? 1 : outcome.rating->chance()) - chance_);
    });
    const Rating next = *typical->rating;
    line_.play(move_, tiles_[typical - outcomes_.begin()]);
    tiles_.clear();
    outcomes_.clear();
    if (const auto hint = next.best(); hint && line_.steps.size() < length) {
        consider(next, *hint, std::nullopt);
    }
}

void LineFinder::consider(const Rating& rating, Direction move, std::optional<Spawn> tile) {
    move_ = move;
    goal_ = rating.milestone;
    chance_ = rating.of(move)->chance;
    const Board slid = slide(line_.lastBoard(), move).board;
    for (std::uint8_t cell = 0; cell < cellCount; ++cell) {
        if (tile ? cell == tile->cell : slid.cells[cell] == 0) {
            tiles_.push_back(tile.value_or(Spawn{.cell = cell, .exponent = 1}));
            outcomes_.push_back({.board = slid});
            outcomes_.back().board.cells[cell] = tiles_.back().exponent;
        }
    }
}

} // namespace twenty48

#pragma once

// A few moves that show where a move leads. After the first, each is the hint. Each new tile is the typical one: that
// which leaves the chance nearest to the move's own. It never reads a game's seed, so it gives no coming tile away.

#include "coach/analysis/wanted_rating.hpp"
#include "formats/replay.hpp"

#include <span>

namespace twenty48 {

class LineFinder {
public:
    static constexpr std::size_t length = 4;

    // The move is legal. A `firstTile` comes in place of the typical one.
    LineFinder(const Board& board, const Rating& rating, Direction move, std::optional<Spawn> firstTile);

    std::span<WantedRating> wanted() { return outcomes_; }
    void takeAnswers();

    // A line is shorter only where the game ends.
    bool isComplete() const { return outcomes_.empty(); }
    bool hasFailed() const { return std::ranges::any_of(outcomes_, &WantedRating::failed); }
    const Replay& line() const { return line_; }

private:
    void consider(const Rating& rating, Direction move, std::optional<Spawn> tile);

    Replay line_;
    // The move that awaits its new tile, and what it was rated for.
    Direction move_ = Direction::Up;
    Exponent goal_ = 0;
    double chance_ = 0;
    // The tiles that may come, and the board after each.
    std::vector<Spawn> tiles_;
    std::vector<WantedRating> outcomes_;
};

} // namespace twenty48

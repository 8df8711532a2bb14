#pragma once

// Who gives a hint. A player sees only the board, and its search is bounded by nodes, never by time, so a board
// gets the same advice on every machine, whatever was asked before.

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/result.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace twenty48::engine {

class Weights;

enum class Effort : std::uint8_t { Fast, Normal, Deep };

inline constexpr int deepestSearch = 24;

struct Advice {
    // Nothing when the game is over.
    std::optional<Direction> best;
    // By indexOf(direction), and nothing where that is blocked. Higher is better, on the player's own scale.
    std::array<std::optional<double>, 4> values;
    // How many of the player's own moves it looked ahead.
    int depth = 0;
    std::uint64_t nodes = 0;
};

class Player {
public:
    virtual ~Player() = default;

    // Starts on a board, and abandons the last. advice() holds a legal move from here on.
    virtual void begin(const Board& board) = 0;
    // Thinks for a few milliseconds at most. True once the advice is final.
    virtual bool think() = 0;
    // From the deepest search that has finished.
    virtual const Advice& advice() const = 0;

    // Thinks to the end.
    Advice advise(const Board& board);
};

Result<Effort> parseEffort(std::string_view name);

std::vector<std::string_view> playerNames();

// A depth of 0 leaves it to the effort. `quick` ignores both. One too deep for the player to finish is refused.
// The weights have to outlive the player, and for `expert` to cover each board that it is given.
Result<std::unique_ptr<Player>> makePlayer(const Weights& weights, std::string_view name,
                                           Effort effort = Effort::Normal, int depth = 0);

// The first of the directions with the highest value.
std::optional<Direction> bestOf(const std::array<std::optional<double>, 4>& values);

} // namespace twenty48::engine

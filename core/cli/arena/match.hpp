#pragma once

// One game of the arena. It follows from the seed and the match alone, so games can be played in any order, on any
// thread or machine.

#include "cli/arena/move_times.hpp"
#include "engine/player.hpp"
#include "engine/scripted.hpp"
#include "play/game.hpp"

#include <functional>

namespace twenty48::arena {

// One of the project's players, or someone's bot.
class Contestant {
public:
    virtual ~Contestant() = default;

    // Nothing is carried over from the last game.
    virtual void newGame() {}
    // The board has a legal move. An error forfeits the game, unless the contestant is broken, and can play none.
    virtual Result<Direction> choose(const Board& board) = 0;
    virtual bool isBroken() const { return false; }
};

std::unique_ptr<Contestant> enter(std::unique_ptr<engine::Player> player);

// `explain` words the function's failure on a board.
std::unique_ptr<Contestant> enter(std::unique_ptr<engine::ScriptedPlayer> player,
                                  std::function<Error(const Board&)> explain);

// What a bot's line of output means. Case and surrounding space do not matter.
Result<Direction> parseAnswer(std::string_view line);

// Safe for a terminal and for a field of a results line: ASCII without control characters.
std::string printable(std::string_view text);

struct Match {
    // The game with seed S starts from starts[S % size], or from two random tiles when there are none.
    std::vector<Board> starts;
    // A game ends when a tile this large appears. 0 plays to the end.
    Exponent until = 0;
};

struct GameResult {
    Seed seed = 0;
    std::uint32_t score = 0;
    Board board;
    MoveTimes times;
    // Why the contestant lost before the board did, on one line.
    std::string forfeit;

    bool operator==(const GameResult&) const = default;
};

// Nanoseconds since any fixed time.
using Clock = std::function<std::uint64_t()>;

struct Played {
    Game game;
    MoveTimes times{};
    std::optional<Error> forfeit{};

    // Without the forfeit, which needs words.
    GameResult result() const { return {game.record().seed, game.score(), game.board(), times, ""}; }
};

// The error is that of a contestant that is broken.
Result<Played> play(Contestant& contestant, const Match& match, Seed seed, const Clock& clock);

GameResult wordedResult(const Played& played);

} // namespace twenty48::arena

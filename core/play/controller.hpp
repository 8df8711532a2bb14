#pragma once

#include "play/game.hpp"
#include "play/order.hpp"

#include <string>

namespace twenty48 {

enum class Phase : std::uint8_t { Over, Won, Paused, Playing };

inline constexpr std::array<std::string_view, 4> phaseNames{"over", "won", "paused", "playing"};

// Pause is a set of reasons, so that ending one does not end another.
enum class PauseReason : std::uint8_t { Dialog = 1, HiddenTab = 2, Host = 4 };

enum class GameKind : std::uint8_t { Own, Autoplayed, Practice };

// What one command did, for the picture, sound, announcements and the host.
struct Events {
    // The direction tried. Without a turn, it was blocked.
    std::optional<Direction> direction;
    std::optional<Turn> turn;
    bool newGame = false;
    // An exercise took the board, or gave it back.
    bool swapped = false;
    bool undone = false;
    bool hinted = false;
    bool won = false;
    bool over = false;
    // A move was ignored, because a warning awaits the player's choice.
    bool refused = false;
    // Play began or halted. Over any run of commands these two strictly alternate, `started` first.
    bool started = false;
    bool stopped = false;
};

// Every decision between the page's input and the Game: phases, pause, hints, autoplay, held moves and the best
// score.
class Controller {
public:
    // Calls the command that the order names.
    Events obey(const Order& order, Seed randomSeed);

    Events newGame(Seed seed, const std::optional<Board>& practiceStart = std::nullopt);
    Events move(Direction direction);
    Events undo();
    Events keepPlaying();
    Events setPaused(PauseReason reason, bool paused);

    // An exercise is a practice game that borrows the board. The game in play is set aside until endExercise, and a new
    // game replaces both. An exercise has no `won` or `over` event, and is never a finished game.
    Events beginExercise(Seed seed, const Board& start);
    // Undo still leads back through the moves so far.
    Events editExercise(const Board& board);
    Events endExercise();
    // Takes no more moves until an undo or the next exercise, so that a verdict stays true of the board.
    void holdExercise() { exerciseIsHeld_ = isInExercise(); }
    bool isInExercise() const { return aside_.has_value(); }

    // These two start a search; see awaitedSearch.
    Events requestHint();
    Events requestAutoplayMove(std::string player);
    // The answer to a search, and its source: a player's name, or why there is none. Without a legal direction, the
    // quick hint stands in. It is all that the player `quick` needs.
    Events receiveAdvice(std::uint32_t searchId, std::optional<Direction> advice, std::string_view source = {});

    // In guided play the player's moves are held, in order, until the coach has judged them. A held move has drawn no
    // new tile, so there is none to give away. An exercise has verdicts of its own, and is not guided.
    void setGuided(bool guided) { guided_ = guided; }
    Events playHeldMove();
    // Keeps the first held move for the player to play or drop. Those behind it were made before the warning, and go.
    void warnOfHeldMove();
    void dropHeldMoves();

    void setAutoplay(bool running);
    // Whether the coach has any rating on show. Every game that is alive meanwhile is assisted, as after a hint.
    void setAdviceShown(bool shown);
    // The player had help elsewhere with the tiles of their own game.
    void noteHelp();
    // A best score from storage, another tab or the host. It can only raise ours.
    void offerBest(std::uint32_t best) { best_ = std::max(best_, best); }

    const Game& game() const { return game_; }
    // The same, but during an exercise the game that waits.
    const Game& ownGame() const { return aside_ ? aside_->game : game_; }
    // Of the games before this one. Each kind has its own, so that a retry or a bot does not displace the real game.
    const std::optional<Game>& lastFinished(GameKind kind) const { return finished_[static_cast<std::size_t>(kind)]; }
    Phase phase() const;
    bool isPaused() const { return pauseReasons_ != 0; }
    bool isPausedBy(PauseReason reason) const { return (pauseReasons_ & static_cast<unsigned>(reason)) != 0; }
    bool isAutoplaying() const { return autoplaying_; }
    std::optional<Direction> heldMove() const {
        return heldMoves_.empty() ? std::nullopt : std::optional(heldMoves_.front());
    }
    bool isWarned() const { return warned_; }
    bool canUndo() const { return game_.canUndo() || !heldMoves_.empty(); }
    bool countsTowardsBest() const { return !game_.isPractice() && !game_.record().autoplayed; }
    // Whether a new game would throw away enough to ask first.
    bool isWorthKeeping() const { return ownGame().isLong() && !ownGame().isOver(); }
    std::uint32_t best() const { return best_; }
    std::optional<Direction> hint() const { return hint_; }
    // Of the last hint.
    const std::string& hintSource() const { return hintSource_; }
    // The id of the search that is wanted for the current board, or 0. Equal boards would not do: undo revisits them.
    std::uint32_t awaitedSearch() const { return search_ == Search::None ? 0 : lastSearchId_; }
    // Who is to make that search when it is autoplay's. Empty for a hint, whose player is a setting.
    std::string_view searchPlayer() const { return search_ == Search::Autoplay ? autoplayPlayer_ : std::string_view(); }

private:
    enum class Win : std::uint8_t { NotYet, AwaitingChoice, Past };
    enum class Search : std::uint8_t { None, Hint, Autoplay };

    struct Aside {
        Game game;
        Win win;
    };

    GameKind kind() const;
    Events swapIn(Game game, Win win);
    Events play(Direction direction);
    Events beginSearch(Search purpose);
    void forgetAdvice();
    void noteAdvice();
    // Marks that play is going on, and whether it has just begun.
    Events activate();
    Events haltUnlessPlaying(Events events);

    Game game_{0};
    std::optional<Aside> aside_;
    bool exerciseIsHeld_ = false;
    std::array<std::optional<Game>, 3> finished_;
    std::uint32_t best_ = 0;
    unsigned pauseReasons_ = 0;
    Win win_ = Win::NotYet;
    bool active_ = false;
    bool autoplaying_ = false;
    std::string autoplayPlayer_;
    bool guided_ = false;
    std::vector<Direction> heldMoves_;
    bool warned_ = false;
    // It was asked for behind held moves, and so is of the board that they lead to.
    bool hintIsDue_ = false;
    bool adviceShown_ = false;
    std::optional<Direction> hint_;
    std::string hintSource_;
    Search search_ = Search::None;
    std::uint32_t lastSearchId_ = 0;
};

} // namespace twenty48

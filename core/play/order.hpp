#pragma once

// The one way to tell the game something. Keys, buttons, a host, the coach and Practice all send these.

#include "rules/board.hpp"
#include "rules/direction.hpp"
#include "rules/rng.hpp"

#include <optional>
#include <string>
#include <vector>

namespace twenty48 {

struct Order {
    // Each note names the fields that the order reads. Most are explained by their namesake in Controller.
    enum class Kind : std::uint8_t {
        Look, // Changes nothing.
        Move, // direction
        Undo,
        Hint,
        KeepPlaying,
        Advice,         // number: the search, direction, text: the source
        OfferBest,      // number
        PauseForDialog, // on
        PauseForTab,    // on
        PauseForHost,   // on
        SetAutoplay,    // on
        AutoplayMove,   // text: the player
        ShowAdvice,     // on
        NoteHelp,
        SetGuided, // on
        PlayHeldMove,
        WarnOfHeldMove,
        DropHeldMoves,
        BeginExercise, // board, seed. With `on`, the board only replaces that of the exercise in hand
        HoldExercise,
        EndExercise,
        ReplaceGame, // seed, board. It asks nobody.

        // These are for a Visit. The first four ask before a long game is lost, and Confirm is the answer.
        NewGame,   // seed, board
        PlayAgain, // A new game, which after practice has the same start.
        DailyGame,
        ChallengeGame,
        Confirm,
        LeavePage,
        Reviewed,     // text: the record, number: the accuracy in whole percent
        DayHasResult, // on: another try than this one is that day's result
    };

    Kind kind = Kind::Look;
    bool on = false;
    std::optional<Direction> direction{};
    std::optional<Board> board{};
    // Without one, it is drawn at random.
    std::optional<Seed> seed{};
    std::uint32_t number = 0;
    std::string text{};
};

// To be carried out in this order.
using Orders = std::vector<Order>;

} // namespace twenty48

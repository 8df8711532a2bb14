#include "play/controller.hpp"

namespace twenty48 {

Events Controller::obey(const Order& order, Seed randomSeed) {
    using enum Order::Kind;
    const Seed seed = order.seed.value_or(randomSeed);
    switch (order.kind) {
    case Move:
        return order.direction ? move(*order.direction) : Events{};
    case Undo:
        return undo();
    case Hint:
        return requestHint();
    case KeepPlaying:
        return keepPlaying();
    case Advice:
        return receiveAdvice(order.number, order.direction, order.text);
    case PauseForDialog:
        return setPaused(PauseReason::Dialog, order.on);
    case PauseForTab:
        return setPaused(PauseReason::HiddenTab, order.on);
    case PauseForHost:
        return setPaused(PauseReason::Host, order.on);
    case AutoplayMove:
        return requestAutoplayMove(order.text);
    case PlayHeldMove:
        return playHeldMove();
    case BeginExercise:
        if (!order.board) {
            break;
        }
        return order.on ? editExercise(*order.board) : beginExercise(seed, *order.board);
    case EndExercise:
        return endExercise();
    case ReplaceGame:
        return newGame(seed, order.board);
    case OfferBest:
        offerBest(order.number);
        break;
    case SetAutoplay:
        setAutoplay(order.on);
        break;
    case ShowAdvice:
        setAdviceShown(order.on);
        break;
    case NoteHelp:
        noteHelp();
        break;
    case SetGuided:
        setGuided(order.on);
        break;
    case WarnOfHeldMove:
        warnOfHeldMove();
        break;
    case DropHeldMoves:
        dropHeldMoves();
        break;
    case HoldExercise:
        holdExercise();
        break;
    default:
        break;
    }
    return {};
}

} // namespace twenty48

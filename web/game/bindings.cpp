// The game module's functions. Each command returns an Update, and nothing here calls JavaScript.
#include "engine/weights/stage.hpp"
#include "game/update.hpp"
#include "message_value.hpp"
#include "play/daily.hpp"
#include "play/swipe.hpp"
#include "record/codec.hpp"
#include "rules/notation.hpp"
#include "view/milestones.hpp"
#include "view/palette.hpp"

#include <bit>

namespace twenty48::web {
namespace {

Controller controller;
SwipeRecognizer swipe;
view::Milestones milestones;

Update publish(const Events& events = {}) {
    Update update = describe(controller, events);
    // The milestones are those of the game that is set aside.
    if (controller.isInExercise()) {
        return update;
    }
    const auto reached = milestones.follow(events, controller);
    update.news.newLargest = reached.largestTile;
    update.news.newBest = reached.bestScore;
    update.view.holdsNewBest = milestones.holdsNewBest();
    return update;
}

Update moveIfAny(std::optional<Direction> direction) {
    return publish(direction ? controller.move(*direction) : Events{});
}

// Nothing when the code is a board to play from.
MessageValue practiceBoardError(const std::string& code) {
    const auto board = parseBoardCode(code);
    if (!board) {
        return valueOf(board.error());
    }
    return board->largest() == 0 ? valueOf({"notation.noTiles"}) : noMessage();
}

MessageValue seedError(const std::string& text) {
    const auto seed = parseSeed(text);
    return seed ? noMessage() : valueOf(seed.error());
}

// An ordinary game, unless the code is a board.
Update newGame(Seed seed, const std::string& practiceCode) {
    const auto board = parseBoardCode(practiceCode);
    return publish(controller.newGame(seed, board ? std::optional(*board) : std::nullopt));
}

Update beginExercise(Seed seed, const std::string& code) {
    const auto board = parseBoardCode(code);
    return publish(board ? controller.beginExercise(seed, *board) : Events{});
}

// Without moves, there is no such game.
struct FinishedGame {
    std::string record;
    std::uint32_t score = 0;
    std::uint32_t maxTile = 0;
    std::uint32_t moves = 0;
};

FinishedGame lastFinished(int kind) {
    const auto& game = controller.lastFinished(static_cast<GameKind>(kind));
    if (!game) {
        return {};
    }
    return {encodeRecord(game->record()), game->score(), tileValue(game->board().largest()), game->moves()};
}

template <Events (Controller::*Command)()> Update run() {
    return publish((controller.*Command)());
}

// For a command that has no events.
template <auto Command, typename... Inputs> Update tell(Inputs... inputs) {
    (controller.*Command)(inputs...);
    return publish();
}

template <PauseReason Reason> Update setPaused(bool paused) {
    return publish(controller.setPaused(Reason, paused));
}

template <engine::Stage (*Rule)(const Board&)> int stageBy(const std::string& code) {
    const auto board = parseBoardCode(code);
    return board ? static_cast<int>(Rule(*board)) : 0;
}

struct TileColours {
    view::Colour face;
    view::Colour number;
    view::Colour lip;
    view::Colour rim;
};

TileColours tileColours(std::uint32_t value, bool dark, bool classic) {
    const view::Palette& palette = view::palette(dark, classic);
    const auto exponent = static_cast<Exponent>(std::countr_zero(value));
    const view::TileColours tile = palette.tile(exponent);
    return {.face = tile.face, .number = tile.number, .lip = tile.lip(), .rim = palette.rim(exponent)};
}

} // namespace

EMSCRIPTEN_BINDINGS(commands) {
    using emscripten::function;
    function("newGame", &newGame);
    function("beginExercise", &beginExercise);
    function("endExercise", &run<&Controller::endExercise>);
    function("holdExercise", +[] { controller.holdExercise(); });
    function("undo", &run<&Controller::undo>);
    function("keepPlaying", &run<&Controller::keepPlaying>);
    function("requestHint", &run<&Controller::requestHint>);
    function(
        "requestAutoplayMove",
        +[](const std::string& player) { return publish(controller.requestAutoplayMove(player)); });
    function("setDialogOpen", &setPaused<PauseReason::Dialog>);
    function("setTabHidden", &setPaused<PauseReason::HiddenTab>);
    function("setPausedByHost", &setPaused<PauseReason::Host>);
    function("move", +[](const std::string& direction) { return moveIfAny(parseDirection(direction)); });
    function(
        "receiveAdvice", +[](std::uint32_t searchId, const std::string& direction, const std::string& source) {
            return publish(controller.receiveAdvice(searchId, parseDirection(direction), source));
        });
    function("offerBest", &tell<&Controller::offerBest, std::uint32_t>);
    function("setAutoplay", &tell<&Controller::setAutoplay, bool>);
    function("setAdviceShown", &tell<&Controller::setAdviceShown, bool>);
    function("setGuided", &tell<&Controller::setGuided, bool>);
    function("playHeldMove", &run<&Controller::playHeldMove>);
    function("warnOfHeldMove", &tell<&Controller::warnOfHeldMove>);
    function("dropHeldMoves", &tell<&Controller::dropHeldMoves>);

    function("beginSwipe", +[](float x, float y, double time) { swipe.begin({x, y, time}); });
    function("continueSwipe", +[](float x, float y, double time) { return moveIfAny(swipe.moveTo({x, y, time})); });
    function("endSwipe", +[](float x, float y, double time) { return moveIfAny(swipe.end({x, y, time})); });
    function("cancelSwipe", +[] { swipe.cancel(); });
}

EMSCRIPTEN_BINDINGS(queries) {
    bindMessage();
    using emscripten::function;
    function("current", +[] { return publish(); });
    function("record", +[] { return encodeRecord(controller.game().record()); });
    emscripten::value_object<FinishedGame>("FinishedGame")
        .field("record", &FinishedGame::record)
        .field("score", &FinishedGame::score)
        .field("maxTile", &FinishedGame::maxTile)
        .field("moves", &FinishedGame::moves);
    function("lastFinished", &lastFinished);
    function("practiceBoardError", &practiceBoardError);
    function("seedError", &seedError);
    function("stageOf", &stageBy<engine::stageOf>);
    function("stageAhead", &stageBy<engine::stageAhead>);
    function(
        "dailySeed", +[](double unixMilliseconds) {
            return dailySeed(
                std::chrono::sys_time(std::chrono::milliseconds(static_cast<std::int64_t>(unixMilliseconds))));
        });
}

EMSCRIPTEN_BINDINGS(colours) {
    emscripten::value_object<TileColours>("TileColours")
        .field("face", &TileColours::face)
        .field("number", &TileColours::number)
        .field("lip", &TileColours::lip)
        .field("rim", &TileColours::rim);
    emscripten::function("tileColours", &tileColours);
}

} // namespace twenty48::web

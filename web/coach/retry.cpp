#include "coach/module.hpp"
#include "coach/shown_board.hpp"
#include "play/swipe.hpp"

namespace twenty48::web {
namespace {

SwipeRecognizer swipe;

struct RetryView {
    std::string stage;
    bool openToTries = false;
    std::size_t index = 0;
    std::size_t count = 0;
    // The move in the game, as an index and a direction.
    std::size_t move = 0;
    std::string played;
    std::string tried;
    MessageValue reason = noMessage();
    ShownBoard shown;
    Retry::Tally tally;
};

ShownBoard boardOf(const Retry& retry) {
    const auto& [move, board, rating, played] = retry.task();
    const auto tried = retry.tried();
    if (!tried || retry.stage() == RetryStage::Blocked) {
        // In the strongest colour, so that the move that was played is not taken for advice.
        return marked(standing(board), played, Grade::Blunder);
    }
    return marked(sliding(board, *tried, slide(board, *tried).board), *tried, gradeOf(rating, *tried));
}

RetryView viewOf(const Retry& retry) {
    constexpr std::array stageNames{"asking", "blocked", "missed", "solved", "revealed", "finished"};
    return {.stage = stageNames[static_cast<std::size_t>(retry.stage())],
            .openToTries = retry.isOpenToTries(),
            .index = retry.index(),
            .count = retry.count(),
            .move = retry.task().move,
            .played = std::string(nameOf(retry.task().played)),
            .tried = nameIfAny(retry.tried()),
            .reason = valueIfAny(retry.reason()),
            .shown = boardOf(retry),
            .tally = retry.tally()};
}

} // namespace

EMSCRIPTEN_BINDINGS(retry) {
    emscripten::value_object<Retry::Tally>("Tally")
        .field("atOnce", &Retry::Tally::atOnce)
        .field("later", &Retry::Tally::later)
        .field("revealed", &Retry::Tally::revealed);
    emscripten::value_object<RetryView>("RetryView")
        .field("stage", &RetryView::stage)
        .field("openToTries", &RetryView::openToTries)
        .field("index", &RetryView::index)
        .field("count", &RetryView::count)
        .field("move", &RetryView::move)
        .field("played", &RetryView::played)
        .field("tried", &RetryView::tried)
        .field("reason", &RetryView::reason)
        .field("shown", &RetryView::shown)
        .field("tally", &RetryView::tally);
    emscripten::register_optional<RetryView>();
    using emscripten::function;
    constexpr auto tool = &Analysis::retry;
    function("retryView", &viewIfOpen<tool, viewOf>);
    function("retryMistakes", &run<&Analysis::retryMistakes>);
    function("tryInRetry(direction)", &tellDirection<tool, &Retry::tryMove>);
    function("tryAgain", &tell<tool, &Retry::tryAgain>);
    function("revealAnswer", &tell<tool, &Retry::reveal>);
    function("nextMistake", &tell<tool, &Retry::next>);
    function("repeatMissed", &tell<tool, &Retry::repeatMissed>);
    function("leaveRetry", &leave<Mode::Retry>);

    // The last two give a direction's name once the swipe is clear.
    function("beginSwipe", +[](float x, float y, double time) { swipe.begin({x, y, time}); });
    function("continueSwipe", +[](float x, float y, double time) { return nameIfAny(swipe.moveTo({x, y, time})); });
    function("endSwipe", +[](float x, float y, double time) { return nameIfAny(swipe.end({x, y, time})); });
}

} // namespace twenty48::web

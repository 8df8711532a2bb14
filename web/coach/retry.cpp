#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"
#include "coach/shown_board.hpp"

namespace twenty48::web {
namespace {

struct RetryView {
    std::string stage;
    bool openToTries = false;
    std::size_t index = 0;
    std::size_t count = 0;
    std::string tried;
    MessageValue story = noMessage();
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
    return lit(marked(sliding(board, *tried, slide(board, *tried).board), *tried, gradeOf(rating, *tried)),
               retry.reason()->cellsAfter);
}

RetryView viewOf(const Retry& retry) {
    constexpr std::array stageNames{"asking", "blocked", "missed", "solved", "revealed", "finished"};
    return {.stage = stageNames[static_cast<std::size_t>(retry.stage())],
            .openToTries = retry.isOpenToTries(),
            .index = retry.index(),
            .count = retry.count(),
            .tried = nameIfAny(retry.tried()),
            .story = valueOf(storyOf(retry)),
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
        .field("tried", &RetryView::tried)
        .field("story", &RetryView::story)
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
}

} // namespace twenty48::web

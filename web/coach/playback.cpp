#include "coach/analysis/stories.hpp"
#include "coach/module.hpp"
#include "coach/shown_board.hpp"

namespace twenty48::web {
namespace {

struct PlaybackView {
    std::size_t position = 0;
    std::size_t moves = 0;
    bool fromReview = false;
    bool running = false;
    double interval = 0;
    // Empty while it runs, which would never let a screen reader finish.
    MessageValues story = valuesOf({});
    std::uint32_t score = 0;
    std::uint32_t finalScore = 0;
    ShownBoard shown;
};

PlaybackView viewOf(const Playback& playback) {
    const Replay& replay = analysis.keptReviews().front().review().replay();
    const std::size_t position = playback.position();
    const Board& board = replay.boardAt(position);
    const auto played = position == 0 ? std::nullopt : std::optional(replay.steps[position - 1].direction);
    return {.position = position,
            .moves = replay.steps.size(),
            .fromReview = analysis.returnsToReview(),
            .running = playback.isRunning(),
            .interval = playback.interval(),
            .story = valuesOf(playback.isRunning() ? Sentences{} : arrivalAt(replay, position)),
            .score = replay.scoreAt(position),
            .finalScore = replay.score(),
            .shown =
                played && playback.slides() ? sliding(replay.boardAt(position - 1), *played, board) : standing(board)};
}

} // namespace

EMSCRIPTEN_BINDINGS(playback) {
    emscripten::value_object<PlaybackView>("PlaybackView")
        .field("position", &PlaybackView::position)
        .field("moves", &PlaybackView::moves)
        .field("fromReview", &PlaybackView::fromReview)
        .field("running", &PlaybackView::running)
        .field("interval", &PlaybackView::interval)
        .field("story", &PlaybackView::story)
        .field("score", &PlaybackView::score)
        .field("finalScore", &PlaybackView::finalScore)
        .field("shown", &PlaybackView::shown);
    emscripten::register_optional<PlaybackView>();
    using emscripten::function;
    constexpr auto tool = &Analysis::playback;
    function("playbackView", &viewIfOpen<tool, viewOf>);
    function("playBack", &run<&Analysis::playBack>);
    function("togglePlayback", &tell<tool, &Playback::toggle>);
    function("pausePlayback", &tell<tool, &Playback::pause>);
    function("setPlaybackInterval", &tell<tool, &Playback::setInterval, double>);
    function("seekPlayback(position)", &tell<tool, &Playback::goTo, std::size_t>);
    function("stepBack", &tell<tool, &Playback::stepBack>);
    function("stepForward", &tell<tool, &Playback::stepForward>);
    function("reviewPlayback", &run<&Analysis::reviewPlayback>);
    function("leavePlayback", &leave<Mode::Playback>);
}

} // namespace twenty48::web

#include "coach/analysis/demonstration.hpp"

namespace twenty48 {
namespace {

Direction worstIn(const Rating& rating) {
    return std::ranges::min(allDirections, {},
                            [&](Direction direction) { return rating.of(direction).value_or(MoveRating{2}).chance; });
}

} // namespace

Demonstration::Demonstration(const Subject& subject, bool playsAtOnce)
    : board_(subject.board), rating_(subject.rating), playsAtOnce_(playsAtOnce) {
    choose(subject.move.value_or(worstIn(rating_)));
}

void Demonstration::choose(Direction move) {
    if (!rating_.of(move)) {
        return;
    }
    move_ = move;
    playback_ = Playback(0, 0);
    finders_ = {LineFinder(board_, rating_, move, fearedTile())};
    if (const Direction best = *rating_.best(); best != move) {
        finders_.emplace_back(board_, rating_, best, std::nullopt);
    }
}

void Demonstration::wake(double now) {
    playback_.wake(now);
    setPace();
}

void Demonstration::takeAnswers() {
    if (isReady()) {
        return;
    }
    std::size_t frames = 0;
    for (LineFinder& finder : finders_) {
        finder.takeAnswers();
        frames += finder.line().steps.size() + 1;
    }
    if (isReady()) {
        playback_ = Playback(frames - 1, 0);
        if (playsAtOnce_) {
            playback_.toggle();
        }
    }
}

std::optional<Spawn> Demonstration::fearedTile() const {
    return isFault(gradeOf(rating_, move_)) ? fearedSpawn(board_, move_, reasonFor(move_)) : std::nullopt;
}

Demonstration::Frame Demonstration::frame() const {
    const Replay& first = finders_.front().line();
    const std::size_t position = playback_.position();
    if (position <= first.steps.size()) {
        return {.line = &first, .position = position, .move = move_};
    }
    return {.line = &finders_.back().line(),
            .position = position - first.steps.size() - 1,
            .move = *rating_.best(),
            .isBetter = true};
}

// A line's first board comes with a sentence to read, and its last is the point of it.
void Demonstration::setPace() {
    const Frame shown = frame();
    playback_.setInterval(shown.position == 0 || shown.position == shown.line->steps.size() ? 2200 : 1100);
}

} // namespace twenty48

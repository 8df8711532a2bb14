// The coach module's functions. It holds the one open review; ratings come from the engine's worker as text.
#include "coach/descriptions.hpp"
#include "coach/widgets.hpp"
#include "formats/read.hpp"
#include "formats/typed_board.hpp"
#include "paint/board_painter.hpp"
#include "rules/notation.hpp"

namespace twenty48::web {
namespace {

paint::Surface surface;
std::optional<Review> review;

// One of an error, a board, or a replay that is now the open review.
struct Reading {
    MessageValue error = noMessage();
    std::string board;
    TileValues tiles{};
    bool isReplay = false;
};

struct Progress {
    std::size_t positions = 0;
    std::size_t rated = 0;
    std::size_t faults = 0;
    // The position of the fault that cost the most, or 0.
    std::size_t worst = 0;
    ReviewSummary summary;
};

Reading readingOf(const Result<Board>& board) {
    if (!board) {
        return {.error = valueOf(board.error()), .board = {}};
    }
    return {.board = boardCode(*board), .tiles = tileValuesOf(*board)};
}

Reading read(const std::string& bytes) {
    auto input = readInput(bytes);
    if (!input) {
        return readingOf(input.error());
    }
    if (auto* const replay = std::get_if<Replay>(&*input)) {
        review.emplace(std::move(*replay));
        return {.board = {}, .isReplay = true};
    }
    return readingOf(std::get_if<BoardReading>(&*input)->board);
}

RatedBoard ratedBoard(const std::string& code, const std::string& ratingText) {
    const auto board = parseBoardCode(code);
    const auto rating = decodeRating(ratingText);
    return board && rating ? describeRating(*board, *rating) : RatedBoard{};
}

bool addRating(const std::string& text) {
    const auto rating = decodeRating(text);
    return rating && review->add(*rating);
}

Progress progress() {
    const auto& faults = review->faults();
    const auto worst = std::ranges::max_element(faults, {}, [](std::size_t position) {
        const ReviewedMove& move = review->moves()[position];
        return std::pair(move.grade, move.loss());
    });
    return {.positions = review->positionCount(),
            .rated = review->ratings().size(),
            .faults = faults.size(),
            .worst = worst == faults.end() ? 0 : *worst,
            .summary = review->summary()};
}

// The move played has its grade's colour, and a better one is shown beside it.
void paintPosition(const Pane& pane, std::size_t position) {
    const view::Palette& palette = view::palette(pane.dark);
    const Replay& replay = review->replay();
    std::vector<paint::Marker> markers;
    if (position < review->moves().size()) {
        const ReviewedMove& move = review->moves()[position];
        markers.push_back({move.played, move.isFault() ? colourOf(nameOf(move.grade), palette) : palette.ink});
        if (move.isFault()) {
            markers.push_back({move.best, palette.good});
        }
    } else if (position < replay.steps.size()) {
        markers.push_back({replay.steps[position].direction, palette.ink});
    }
    view::Picture picture;
    picture.sprites = view::Motion::still(replay.boardAt(position)).spritesAt(0);
    paint::paintBoard(surface, static_cast<int>(pane.width), picture, palette, markers);
}

} // namespace

EMSCRIPTEN_BINDINGS(reading) {
    bindMessage();
    emscripten::value_object<Reading>("Reading")
        .field("error", &Reading::error)
        .field("board", &Reading::board)
        .field("tiles", &Reading::tiles)
        .field("isReplay", &Reading::isReplay);
    bindArray<TypedTiles>("TypedTiles");
    emscripten::function("read", &read);
    emscripten::function("readTyped", +[](const TypedTiles& tiles) { return readingOf(boardOfTypedTiles(tiles)); });
    emscripten::function("ratedBoard", &ratedBoard);
}

// These need an open review, and positions that are in it.
EMSCRIPTEN_BINDINGS(reviewing) {
    emscripten::value_object<ReviewSummary>("Summary")
        .field("accuracy", &ReviewSummary::accuracy)
        .field("inaccuracies", &ReviewSummary::inaccuracies)
        .field("mistakes", &ReviewSummary::mistakes)
        .field("blunders", &ReviewSummary::blunders)
        .field("unluckySpawns", &ReviewSummary::unluckySpawns)
        .field("lostToMoves", &ReviewSummary::lostToMoves)
        .field("lostToLuck", &ReviewSummary::lostToLuck);
    emscripten::value_object<Progress>("Progress")
        .field("positions", &Progress::positions)
        .field("rated", &Progress::rated)
        .field("faults", &Progress::faults)
        .field("worst", &Progress::worst)
        .field("summary", &Progress::summary);
    using emscripten::function;
    function("progress", &progress);
    function("addRating", &addRating);
    function("boardAt", +[](std::size_t position) { return boardCode(review->replay().boardAt(position)); });
    function("positionAt", +[](std::size_t position) { return describePosition(*review, position); });
    function("positionOfFault", +[](std::size_t fault) { return review->faults()[fault]; });
}

EMSCRIPTEN_BINDINGS(painting) {
    emscripten::value_object<Pane>("Pane")
        .field("width", &Pane::width)
        .field("height", &Pane::height)
        .field("textHeight", &Pane::textHeight)
        .field("dark", &Pane::dark);
    emscripten::value_object<Bar>("Bar")
        .field("label", &Bar::label)
        .field("share", &Bar::share)
        .field("figure", &Bar::figure)
        .field("grade", &Bar::grade);
    bindArray<Bars>("Bars");
    using emscripten::function;
    function(
        "openCanvas",
        +[](const std::string& selector, const std::string& font) { return surface.open(selector, font); });
    function("releaseCanvas", +[] { surface.release(); });
    function("paintPosition", &paintPosition);
    function("paintBars", +[](const Pane& pane, const Bars& bars) { paintBars(surface, pane, bars); });
    function(
        "paintChart", +[](const Pane& pane, std::size_t position) { paintChart(surface, pane, *review, position); });
}

} // namespace twenty48::web

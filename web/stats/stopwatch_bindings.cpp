#include "stats/stopwatch.hpp"

#include <emscripten/bind.h>

namespace twenty48::web {
namespace {

using stats::Stopwatch;

EMSCRIPTEN_DECLARE_VAL_TYPE(Splits);

Stopwatch stopwatch;

struct Timing {
    double elapsed = 0;
    bool running = false;
    Splits splits{emscripten::val::array()};
};

} // namespace

EMSCRIPTEN_BINDINGS(stopwatch) {
    emscripten::value_object<Stopwatch::Split>("Split")
        .field("tile", &Stopwatch::Split::tile)
        .field("time", &Stopwatch::Split::time);
    emscripten::register_type<Splits>("Split[]");
    emscripten::value_object<Timing>("Timing")
        .field("elapsed", &Timing::elapsed)
        .field("running", &Timing::running)
        .field("splits", &Timing::splits);
    emscripten::function(
        "timeGame(id, moves, largestTile, isPlaying, now)",
        +[](std::uint32_t id, std::uint32_t moves, std::uint32_t largestTile, bool isPlaying, double now) {
            stopwatch.follow(id, moves, largestTile, isPlaying, now);
        });
    emscripten::function(
        "timing(now)", +[](double now) {
            return Timing{stopwatch.elapsed(now), stopwatch.isRunning(),
                          Splits(emscripten::val::array(stopwatch.splits()))};
        });
}

} // namespace twenty48::web

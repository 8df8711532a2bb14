#include "levels/level.hpp"
#include "message_value.hpp"
#include "stats/goals.hpp"
#include "stats/stored.hpp"
#include "stats/summary.hpp"

#include <bit>

namespace twenty48::web {
namespace {

using namespace stats;

// Named as in the game module's View.
struct PlayedView {
    std::uint32_t id = 0;
    std::uint32_t score = 0;
    std::uint32_t best = 0;
    std::uint32_t maxTile = 0;
    bool assisted = false;

    GameResult result() const {
        return {
            .id = id, .score = score, .topTile = static_cast<Exponent>(std::countr_zero(maxTile)), .aided = assisted};
    }
};

} // namespace

EMSCRIPTEN_BINDINGS(goals) {
    emscripten::value_object<PlayedView>("PlayedView")
        .field("id", &PlayedView::id)
        .field("score", &PlayedView::score)
        .field("best", &PlayedView::best)
        .field("maxTile", &PlayedView::maxTile)
        .field("assisted", &PlayedView::assisted);
    using emscripten::function;
    function(
        "firstIn(text, view)", +[](const std::string& text, const PlayedView& view) {
            return valueIfAny(firstIn(readLedger(text), view.result(), view.best));
        });
    function(
        "goalAfter(text, view)", +[](const std::string& text, const PlayedView& view) {
            return valueIfAny(goalAfter(readLedger(text), view.result()));
        });
    function(
        "usualLevel(text)", +[](const std::string& text) {
            return std::string(nameOf(levelOfPlayer(sumUp(readLedger(text)).unaided.gamesByTopTile)));
        });
}

} // namespace twenty48::web

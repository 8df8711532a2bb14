#include "message_value.hpp"
#include "record/parse.hpp"
#include "stats/challenge.hpp"

namespace twenty48::web {
namespace {

using namespace stats;

// The record is the game module's own, so it needs no checking.
std::optional<Challenge> challengeFromText(const std::string& record) {
    const auto parsed = parseRecord(record);
    return parsed ? challengeFrom(parsed->record) : std::nullopt;
}

// Named as in the game module's View.
struct ChallengedView {
    std::string state;
    std::uint32_t score = 0;
    bool assisted = false;
    bool countsTowardsBest = false;
    std::uint32_t toBeat = 0;
    bool friendHadHelp = false;
};

template <auto Judge> auto judge(const ChallengedView& view) {
    return Judge({.score = view.toBeat, .aided = view.friendHadHelp}, {.score = view.score,
                                                                       .aided = view.assisted,
                                                                       .autoplayed = !view.countsTowardsBest,
                                                                       .over = view.state == "over"});
}

} // namespace

EMSCRIPTEN_BINDINGS(challenge) {
    bindMessage();
    emscripten::value_object<Challenge>("Challenge")
        .field("seed", &Challenge::seed)
        .field("score", &Challenge::score)
        .field("aided", &Challenge::aided);
    emscripten::register_optional<Challenge>();
    emscripten::value_object<ChallengedView>("ChallengedView")
        .field("state", &ChallengedView::state)
        .field("score", &ChallengedView::score)
        .field("assisted", &ChallengedView::assisted)
        .field("countsTowardsBest", &ChallengedView::countsTowardsBest)
        .field("toBeat", &ChallengedView::toBeat)
        .field("friendHadHelp", &ChallengedView::friendHadHelp);

    using emscripten::function;
    function("challengeFrom", &challengeFromText);
    function("isWon", +[](const ChallengedView& view) { return judge<standingOf>(view) == Standing::Won; });
    function("verdictOn", +[](const ChallengedView& view) { return valueOf(judge<verdictOn>(view)); });
    function("helpIn", +[](const ChallengedView& view) { return valueOf(judge<helpIn>(view)); });
}

} // namespace twenty48::web

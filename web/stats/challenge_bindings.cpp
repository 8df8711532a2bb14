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

std::optional<Challenge> linkedChallenge(const ChallengeLink& link) {
    const auto challenge = readChallenge(link);
    return challenge ? std::optional(*challenge) : std::nullopt;
}

MessageValue challengeError(const ChallengeLink& link) {
    const auto challenge = readChallenge(link);
    return challenge ? noMessage() : valueOf(challenge.error());
}

bool isWon(const Challenge& challenge, const Attempt& attempt) {
    return standingOf(challenge, attempt) == Standing::Won;
}

template <Message (*Say)(const Challenge&, const Attempt&)>
MessageValue say(const Challenge& challenge, const Attempt& attempt) {
    return valueOf(Say(challenge, attempt));
}

} // namespace

EMSCRIPTEN_BINDINGS(challenge) {
    bindMessage();
    emscripten::value_object<Challenge>("Challenge")
        .field("seed", &Challenge::seed)
        .field("score", &Challenge::score)
        .field("aided", &Challenge::aided);
    emscripten::register_optional<Challenge>();
    emscripten::value_object<ChallengeLink>("ChallengeLink")
        .field("seed", &ChallengeLink::seed)
        .field("beat", &ChallengeLink::beat)
        .field("aided", &ChallengeLink::aided)
        .field("hasBoard", &ChallengeLink::hasBoard);
    emscripten::value_object<Attempt>("Attempt")
        .field("score", &Attempt::score)
        .field("aided", &Attempt::aided)
        .field("autoplayed", &Attempt::autoplayed)
        .field("over", &Attempt::over);

    using emscripten::function;
    function("challengeFrom", &challengeFromText);
    function("linkedChallenge", &linkedChallenge);
    function("challengeError", &challengeError);
    function("isWon", &isWon);
    function("verdictOn", &say<verdictOn>);
    function("helpIn", &say<helpIn>);
}

} // namespace twenty48::web

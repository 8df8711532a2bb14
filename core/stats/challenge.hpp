#pragma once

// A link that gives a friend the same tiles and a score to beat: ?seed=N&beat=SCORE, and &aided=1 if the sender had
// help.

#include "play/game.hpp"
#include "rules/result.hpp"

#include <string>

namespace twenty48::stats {

struct Challenge {
    Seed seed = 0;
    std::uint32_t score = 0;
    bool aided = false;

    bool operator==(const Challenge&) const = default;
};

// Nothing for a practice game, one that autoplay touched, or one without points.
std::optional<Challenge> challengeFrom(const Record& record);

// The page's parameters, as they were written. One that is absent is empty.
struct ChallengeLink {
    std::string seed;
    std::string beat;
    bool aided = false;
    bool hasBoard = false;
};

Result<Challenge> readChallenge(const ChallengeLink& link);

// The game of the player who took up a challenge, so far.
struct Attempt {
    std::uint32_t score = 0;
    bool aided = false;
    bool autoplayed = false;
    bool over = false;
};

enum class Standing : std::uint8_t { Open, Won, Tied, Lost, Void };

// A higher score wins at once. Help does not change who won, but is told.
Standing standingOf(const Challenge& challenge, const Attempt& attempt);
Message verdictOn(const Challenge& challenge, const Attempt& attempt);
Message helpIn(const Challenge& challenge, const Attempt& attempt);

} // namespace twenty48::stats

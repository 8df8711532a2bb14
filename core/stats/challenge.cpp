#include "stats/challenge.hpp"

#include "play/figures.hpp"
#include "play/results.hpp"
#include "rules/notation.hpp"

namespace twenty48::stats {

std::optional<Challenge> challengeFrom(const Record& record) {
    if (record.practiceStart || record.autoplayed) {
        return std::nullopt;
    }
    Game game(record.seed);
    for (const Action action : record.actions) {
        if (action == Action::Undo) {
            game.undo();
        } else {
            game.move(static_cast<Direction>(action));
        }
    }
    if (game.score() == 0) {
        return std::nullopt;
    }
    return Challenge{.seed = record.seed, .score = game.score(), .aided = record.hinted || game.isAssisted()};
}

Result<Challenge> readChallenge(const ChallengeLink& link) {
    // A score is written as a seed is.
    const auto score = parseSeed(link.beat);
    if (!score || *score == 0 || *score > mostPoints) {
        return Error{"challenge.badScore", {{"most", mostPoints}}};
    }
    const auto seed = parseSeed(link.seed);
    if (!seed || link.hasBoard) {
        return Error{"challenge.badTiles"};
    }
    return Challenge{.seed = *seed, .score = *score, .aided = link.aided};
}

Standing standingOf(const Challenge& challenge, const Attempt& attempt) {
    if (attempt.autoplayed) {
        return Standing::Void;
    }
    if (attempt.score > challenge.score) {
        return Standing::Won;
    }
    if (!attempt.over) {
        return Standing::Open;
    }
    return attempt.score == challenge.score ? Standing::Tied : Standing::Lost;
}

Message verdictOn(const Challenge& challenge, const Attempt& attempt) {
    const std::vector<Argument> scores{{"yours", wholeFigure(attempt.score)}, {"theirs", wholeFigure(challenge.score)}};
    switch (standingOf(challenge, attempt)) {
    case Standing::Open:
        return Message{"challenge.open", scores};
    case Standing::Won:
        return Message{"challenge.won", scores};
    case Standing::Tied:
        return Message{"challenge.tied", scores};
    case Standing::Lost:
        return Message{"challenge.lost", scores};
    case Standing::Void:
        break;
    }
    return Message{"challenge.void"};
}

Message helpIn(const Challenge& challenge, const Attempt& attempt) {
    if (attempt.aided) {
        return Message{challenge.aided ? "challenge.bothAided" : "challenge.youAided"};
    }
    return Message{challenge.aided ? "challenge.friendAided" : "challenge.neitherAided"};
}

} // namespace twenty48::stats

#pragma once

// One visit to the page: the games that are played, what kind each is, and what each leaves for the statistics.

#include "play/scorekeeper.hpp"
#include "stats/challenge.hpp"
#include "view/milestones.hpp"

namespace twenty48 {

// What the page's address asks for, as it was written.
struct Link {
    std::optional<std::string> seed{};
    std::optional<std::string> board{};
    std::optional<std::string> beat{};
    bool aided = false;
    bool daily = false;
    bool hidesDaily = false;
};

// What the page knows at each order, and C++ cannot find out.
struct Surroundings {
    Clock clock;
    Seed randomSeed = 0;
    GameId randomId = 0;
};

// What a game is to the daily game.
enum class DailyTry : std::uint8_t { None, First, Helped, Later };

class Visit {
public:
    // What one order did.
    struct Outcome {
        Events events;
        view::Milestones::Reached reached;
        Notes notes;
        // A long game would be lost, so the order waits for Confirm.
        bool asks = false;
        // The player has the game that they chose, be it new or not.
        bool chosen = false;
    };

    // Returns the order for the first game, and adds what was wrong with the link to `problems`.
    Order open(const Link& link, std::vector<Message>& problems);
    Outcome obey(const Order& order, const Surroundings& around);

    const Controller& controller() const { return controller_; }
    const Scorekeeper& scorekeeper() const { return scorekeeper_; }
    bool holdsNewBest() const { return milestones_.holdsNewBest(); }
    DailyTry dailyTry() const;
    // The link's.
    const std::optional<stats::Challenge>& challenge() const { return challenge_; }
    // Whether the game on the board has that challenge's tiles.
    bool isChallenged() const;

private:
    // A result, and the hash of a record by which a review may name its game.
    struct Reviewable {
        std::size_t record = 0;
        GameResult result;
    };

    void choose(const Order& order, const Surroundings& around, Outcome& outcome);
    void begin(const Order& order, const Surroundings& around, Outcome& outcome);
    void keepForReview();
    std::optional<ReviewResult> reviewOf(const Order& order) const;

    Controller controller_;
    Scorekeeper scorekeeper_;
    view::Milestones milestones_;
    bool hidesDaily_ = false;
    std::optional<stats::Challenge> challenge_;
    std::optional<Order> unconfirmed_;
    // Of daily games and the challenge. Help in one try is help in the next.
    std::vector<Seed> helpedSeeds_;
    bool isLaterTry_ = false;
    std::vector<Reviewable> reviewable_;
};

} // namespace twenty48

#pragma once

#include "coach/analysis/analysis.hpp"
#include "play/quick_hint.hpp"
#include "record/codec.hpp"
#include "support.hpp"

namespace twenty48::test {

inline constexpr std::string_view someBoard = "1200000000000000";

// Every legal move is as good as the next, but for one that is `ruinous`.
inline Rating ratingOf(const Board& board, std::optional<Direction> ruinous = std::nullopt) {
    Rating rating;
    rating.milestone = milestoneOf(board);
    for (const Direction direction : allDirections) {
        if (slide(board, direction).moved) {
            const double share = direction == ruinous ? 0.05 : 0.9;
            rating.moves[indexOf(direction)] = MoveRating{share};
        }
    }
    return rating;
}

inline Game gameOf(Seed seed, std::uint32_t moves, const std::optional<Board>& start = std::nullopt) {
    Game game(seed, start);
    while (game.moves() < moves) {
        REQUIRE(game.move(quickHint(game.board()).value()).has_value());
    }
    return game;
}

inline std::string recordOf(Seed seed, std::uint32_t moves, const std::optional<Board>& start = std::nullopt) {
    return encodeRecord(gameOf(seed, moves, start).record());
}

// The two controllers, joined as the shell joins them, with an engine that answers when it is told to.
struct Page {
    Controller game;
    Analysis analysis;
    std::vector<RatingRequest> pending;
    std::optional<double> wakeAt;
    std::optional<Level> wantedLevel;
    std::vector<ReviewedGame> reported;

    Page() {
        game.newGame(1);
        analysis.levels().choose(Level::Expert);
        analysis.followEngine(true);
        settle();
    }

    void settle() {
        for (int rounds = 2; rounds > 0; --rounds) {
            analysis.followGame({.board = game.game().board(),
                                 .phase = game.phase(),
                                 .pausedByHost = game.isPausedBy(PauseReason::Host),
                                 .autoplaying = game.isAutoplaying(),
                                 .searching = game.awaitedSearch() != 0,
                                 .heldMove = game.heldMove(),
                                 .warned = game.isWarned()});
            const Effects effects = analysis.takeEffects();
            carryOut(effects);
            rounds += effects.orders.empty() ? 0 : 1;
        }
    }

    void carryOut(const Effects& effects) {
        std::erase_if(pending, [&](const auto& request) { return std::ranges::count(effects.ended, request.id) > 0; });
        pending.insert(pending.end(), effects.asked.begin(), effects.asked.end());
        wakeAt = effects.wakeAt;
        wantedLevel = effects.wantedLevel;
        for (Order order : effects.orders) {
            order.kind = order.kind == Order::Kind::NewGame ? Order::Kind::ReplaceGame : order.kind;
            game.obey(order, 2);
            if (order.kind == Order::Kind::Reviewed) {
                reported.push_back({order.text, static_cast<double>(order.number)});
            }
        }
    }

    void answer(RatingRequest request, std::optional<Direction> ruinous = std::nullopt) {
        analysis.receive(request.id, ratingOf(request.board, ruinous));
        settle();
    }

    void fail(RatingRequest request) {
        analysis.receive(request.id, std::nullopt);
        settle();
    }

    void answerAll() {
        for (settle(); !pending.empty();) {
            answer(pending.front());
        }
    }

    void open(std::string_view text, ReviewSource source = ReviewSource::Opened) {
        analysis.open(text, source);
        settle();
    }

    void leave() {
        analysis.leave(analysis.mode());
        settle();
    }

    void pauseByHost(bool paused) {
        game.setPaused(PauseReason::Host, paused);
        settle();
    }

    void lose() {
        while (!game.game().isOver()) {
            game.move(quickHint(game.game().board()).value());
        }
        settle();
    }

    Reviewer& reviewer() {
        REQUIRE(analysis.reviewer() != nullptr);
        return *analysis.reviewer();
    }

    Solver& solver() {
        REQUIRE(analysis.solver() != nullptr);
        return *analysis.solver();
    }

    std::size_t rated() { return reviewer().review().ratings().size(); }
    bool isAssisted() const { return game.game().isAssisted(); }
};

} // namespace twenty48::test

#pragma once

#include "engine/expectimax.hpp"
#include "engine/expert/book.hpp"
#include "engine/expert/tuning.hpp"
#include "engine/network/goal.hpp"
#include "engine/network/network.hpp"
#include "engine/score_cache.hpp"

#include <cmath>

namespace twenty48::engine {

// How the expert values a board at sight.
class ExpertJudge {
public:
    struct Verdict {
        float risk;
        // No search would change it.
        bool isLeaf;
    };

    explicit ExpertJudge(const Tuning& tuning = {}) : tuning_(tuning) {}

    // For a search of this board. The network, and the book if there is one, have to outlive it.
    void prepare(const Network& network, const SolvedBoards* book, Bitboard board) {
        if (network_ != &network || book_ != book) {
            forget();
        }
        network_ = &network;
        book_ = book;
        goal_ = Goal(board);
        delay_ = goal_.isWithin(0) ? static_cast<float>(tuning_.waiting) : 0;
    }

    // For when the network or the book has changed.
    void forget() { risks_.clear(); }

    const Goal& goal() const { return goal_; }

    Verdict verdictOn(Bitboard slid) {
        // The cache tells a risk of the book by its sign.
        const float risk = risks_.get(slid, [this](Bitboard board) {
            const std::optional<float> solved = book_ != nullptr ? book_->riskOf(board) : std::nullopt;
            return solved ? -*solved : estimate(board);
        });
        if (std::signbit(risk)) {
            return {-risk, true};
        }
        if (goal_.isMadeOn(slid)) {
            return {riskOnceMade(slid, risk), true};
        }
        return {afterWaiting(risk, static_cast<float>(tuning_.waitAtSight)), false};
    }

    // A risk, with the price of putting the goal off for so many moves.
    float afterWaiting(float risk, float moves) const { return risk + (std::min(moves * delay_, 1.0F) * (1 - risk)); }

    // The rest makes it a Judge for a search to a fixed depth. A lost game is worth -1 there, and any live board more.
    float score(Bitboard slid) { return -verdictOn(slid).risk; }
    bool isLeaf(Bitboard slid) { return verdictOn(slid).isLeaf; }

    // A new 4 is followed one move less far, and a reply that looks clearly worse than the best not at all.
    Reply reply(Bitboard spawned, int depth, bool isFour) {
        const Moves legal = legalMoves(spawned);
        Reply reply{.moves = {}, .depth = depth - int{isFour}, .floor = -1, .scored = legal.count, .delay = delay_};
        std::array<Verdict, 4> verdicts;
        float least = 1;
        for (int move = 0; move < legal.count; ++move) {
            verdicts[move] = verdictOn(legal.boards[move]);
            least = std::min(least, verdicts[move].risk);
        }
        const float worthFollowing =
            least * (1 + (static_cast<float>(tuning_.depthMargin) * static_cast<float>(reply.depth)));
        for (int move = 0; move < legal.count; ++move) {
            if (const auto [risk, isLeaf] = verdicts[move]; isLeaf || reply.depth <= 0) {
                reply.floor = std::max(reply.floor, -risk);
            } else if (risk <= worthFollowing) {
                reply.moves.boards[reply.moves.count++] = legal.boards[move];
            }
        }
        return reply;
    }

private:
    float estimate(Bitboard slid) const {
        const float risk = network_->riskOf(slid);
        return book_ != nullptr && countOf(slid, largestPacked) > 0
                   ? Book::doubted(risk, static_cast<float>(tuning_.doubt))
                   : risk;
    }

    // The goal is then certain, but the game should go on. Squared, a small risk to the next goal only breaks ties.
    static float riskOnceMade(Bitboard slid, float risk) { return std::max(risk * risk, riskOfEnding(slid)); }

    Tuning tuning_;
    const Network* network_ = nullptr;
    const SolvedBoards* book_ = nullptr;
    Goal goal_;
    float delay_ = 0;
    ScoreCache risks_{16};
};

} // namespace twenty48::engine

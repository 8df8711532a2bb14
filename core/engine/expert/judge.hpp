#pragma once

#include "engine/expectimax.hpp"
#include "engine/expert/book.hpp"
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

    explicit ExpertJudge(float doubt = 0) : doubt_(doubt) {}

    // For a search of this board. The network, and the book if there is one, have to outlive it.
    void prepare(const Network& network, const Book* book, Bitboard board) {
        if (network_ != &network || book_ != book) {
            risks_.clear();
        }
        network_ = &network;
        book_ = book;
        goal_ = Goal(board);
        delay_ = goal_.isWithin(0) ? costOfWaiting : 0;
    }

    Verdict verdictOn(Bitboard slid) {
        // The cache tells a risk of the book by its sign.
        const float risk = risks_.get(slid, [this](Bitboard board) {
            const float* const solved = book_ != nullptr ? book_->riskOf(board) : nullptr;
            return solved != nullptr ? -*solved : estimate(board);
        });
        if (std::signbit(risk)) {
            return {-risk, true};
        }
        if (goal_.isMadeOn(slid)) {
            return {riskOnceMade(slid, risk), true};
        }
        return {risk + (movesToWait * delay_ * (1 - risk)), false};
    }

    // The share of its chance that a board loses for each move.
    float delay() const { return delay_; }

    // The rest makes it a Judge for a search to a fixed depth. A lost game is worth -1 there, and any live board more.
    float score(Bitboard slid) { return -verdictOn(slid).risk; }
    bool isLeaf(Bitboard slid) { return verdictOn(slid).isLeaf; }

    // A new 4 is followed one move less far, and a reply that looks clearly worse than the best not at all.
    Reply reply(Bitboard spawned, int depth, bool isFour) {
        constexpr float marginForEachMove = 0.1F;
        const Moves legal = legalMoves(spawned);
        Reply reply{.moves = {}, .depth = depth - int{isFour}, .floor = -1, .scored = legal.count, .delay = delay_};
        std::array<Verdict, 4> verdicts;
        float least = 1;
        for (int move = 0; move < legal.count; ++move) {
            verdicts[move] = verdictOn(legal.boards[move]);
            least = std::min(least, verdicts[move].risk);
        }
        const float worthFollowing = least * (1 + (marginForEachMove * static_cast<float>(reply.depth)));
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
        return book_ != nullptr && countOf(slid, largestPacked) > 0 ? Book::doubted(risk, doubt_) : risk;
    }

    // For each move, once the tiles add up to the goal. So it is not put off for next to nothing.
    static constexpr float costOfWaiting = 1e-4F;
    // A board at sight is charged for this many, or a line that is not followed would look the quickest.
    static constexpr float movesToWait = 20;

    // The goal is then certain, but the game should go on. Squared, a small risk to the next goal only breaks ties.
    static float riskOnceMade(Bitboard slid, float risk) { return std::max(risk * risk, riskOfEnding(slid)); }

    float doubt_;
    const Network* network_ = nullptr;
    const Book* book_ = nullptr;
    Goal goal_;
    float delay_ = 0;
    ScoreCache risks_{16};
};

} // namespace twenty48::engine

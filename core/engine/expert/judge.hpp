#pragma once

#include "engine/expectimax.hpp"
#include "engine/expert/book.hpp"
#include "engine/expert/tuning.hpp"
#include "engine/network/goal.hpp"
#include "engine/network/network.hpp"
#include "engine/score_cache.hpp"

#include <cmath>

namespace twenty48::engine {

// How the expert values boards: by their risk, taken from 0. So a lost game is worth -1, and any live board more.
class ExpertJudge {
public:
    explicit ExpertJudge(const Tuning& tuning)
        : replyMargin_(static_cast<float>(tuning.replyMargin)), fourCost_(static_cast<int>(tuning.fourCost)),
          doubt_(static_cast<float>(tuning.doubt)) {}

    // For a search of this board. The network, and the book if there is one, have to outlive it.
    void prepare(const Network& network, const Book* book, const Board& board) {
        if (network_ != &network || book_ != book) {
            risks_.clear();
        }
        network_ = &network;
        book_ = book;
        goal_ = Goal(pack(board));
        delay_ = goal_.isWithin(0) ? costOfWaiting : 0;
    }

    float score(Bitboard slid) { return judge(slid).score; }
    bool isLeaf(Bitboard slid) { return judge(slid).isLeaf; }

    // The network also guides the search: a reply that it thinks clearly worse than the best is not followed.
    Reply reply(Bitboard spawned, int depth, bool isFour) {
        const Moves legal = legalMoves(spawned);
        Reply reply{.moves = {},
                    .depth = isFour ? depth - fourCost_ : depth,
                    .floor = -1,
                    .scored = legal.count,
                    .delay = delay_};
        std::array<Verdict, 4> verdicts;
        float best = -1;
        for (int move = 0; move < legal.count; ++move) {
            verdicts[move] = judge(legal.boards[move]);
            best = std::max(best, verdicts[move].score);
        }
        const float worthFollowing = best * (1 + (replyMargin_ * static_cast<float>(reply.depth)));
        for (int move = 0; move < legal.count; ++move) {
            if (const auto [score, isLeaf] = verdicts[move]; isLeaf || reply.depth <= 0) {
                reply.floor = std::max(reply.floor, score);
            } else if (score >= worthFollowing) {
                reply.moves.boards[reply.moves.count++] = legal.boards[move];
            }
        }
        return reply;
    }

private:
    struct Verdict {
        float score;
        // No search would change it.
        bool isLeaf;
    };

    Verdict judge(Bitboard slid) {
        // The cache tells a risk of the book by its sign.
        const float risk = risks_.get(slid, [this](Bitboard board) {
            const float* const solved = book_ != nullptr ? book_->riskOf(board) : nullptr;
            return solved != nullptr ? -*solved : estimate(board);
        });
        if (std::signbit(risk)) {
            return {risk, true};
        }
        return goal_.isMadeOn(slid) ? Verdict{-riskOnceMade(slid, risk), true} : Verdict{-risk, false};
    }

    float estimate(Bitboard slid) const {
        const float risk = network_->riskOf(slid);
        return book_ != nullptr && countOf(slid, largestPacked) > 0 ? Book::doubted(risk, doubt_) : risk;
    }

    // For each move, once the tiles add up to the goal. So it is not put off for next to nothing.
    static constexpr float costOfWaiting = 1e-4F;

    // The goal is then certain, but the game should go on. Squared, a small risk to the next goal only breaks ties.
    static float riskOnceMade(Bitboard slid, float risk) { return std::max(risk * risk, riskOfEnding(slid)); }

    float replyMargin_;
    int fourCost_;
    float doubt_;
    const Network* network_ = nullptr;
    const Book* book_ = nullptr;
    Goal goal_;
    float delay_ = 0;
    ScoreCache risks_{16};
};

} // namespace twenty48::engine

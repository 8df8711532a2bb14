#pragma once

#include "engine/expectimax.hpp"
#include "engine/expert/tuning.hpp"
#include "engine/network/goal.hpp"
#include "engine/network/network.hpp"
#include "engine/score_cache.hpp"

#include <utility>

namespace twenty48::engine {

// How the expert values boards: by their risk, taken from 0. So a lost game is worth -1, and any live board more.
class ExpertJudge {
public:
    explicit ExpertJudge(const Tuning& tuning)
        : replyMargin_(static_cast<float>(tuning.replyMargin)), fourCost_(static_cast<int>(tuning.fourCost)) {}

    // For a search of this board. The network has to outlive it.
    void prepare(const Network& network, const Board& board) {
        if (std::exchange(network_, &network) != &network) {
            risks_.clear();
        }
        goal_ = Goal(pack(board));
    }

    float score(Bitboard slid) {
        const float risk = risks_.get(slid, [this](Bitboard board) { return network_->riskOf(board); });
        return -(goal_.isMadeOn(slid) ? riskOnceMade(slid, risk) : risk);
    }

    // The network also guides the search: a reply that it thinks clearly worse than the best is not followed.
    Reply reply(Bitboard spawned, int depth, bool isFour) {
        const Moves legal = legalMoves(spawned);
        Reply reply{.moves = {}, .depth = isFour ? depth - fourCost_ : depth, .floor = -1, .scored = legal.count};
        std::array<float, 4> scores{-1, -1, -1, -1};
        for (int move = 0; move < legal.count; ++move) {
            scores[move] = score(legal.boards[move]);
        }
        const float worthFollowing = std::ranges::max(scores) * (1 + (replyMargin_ * static_cast<float>(reply.depth)));
        for (int move = 0; move < legal.count; ++move) {
            if (const bool isMade = isLeaf(legal.boards[move]); isMade || reply.depth <= 0) {
                reply.floor = std::max(reply.floor, scores[move] - (isMade ? costOfWaiting : 0));
            } else if (scores[move] >= worthFollowing) {
                reply.moves.boards[reply.moves.count++] = legal.boards[move];
            }
        }
        return reply;
    }

    bool isLeaf(Bitboard slid) const { return goal_.isMadeOn(slid); }

private:
    // So that a goal which can be made now is not put off for next to nothing.
    static constexpr float costOfWaiting = 1e-5F;

    // The goal is then certain, but the game should go on. Squared, a small risk to the next goal only breaks ties.
    static float riskOnceMade(Bitboard slid, float risk) { return std::max(risk * risk, riskOfEnding(slid)); }

    float replyMargin_;
    int fourCost_;
    const Network* network_ = nullptr;
    Goal goal_;
    ScoreCache risks_{16};
};

} // namespace twenty48::engine

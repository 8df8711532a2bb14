#pragma once

#include "engine/expectimax.hpp"
#include "engine/expert/peril.hpp"
#include "engine/expert/score_cache.hpp"
#include "engine/expert/tidiness.hpp"
#include "engine/weights/weights.hpp"

namespace twenty48::engine {

// The kinds of board, each of which is searched with its own values.
enum class Ground : std::uint8_t {
    // The small network alone.
    Early,
    // The large network, which knows orderly boards best.
    Orderly,
    // Both. On a broken board the large one scores every move about as low as a loss, and nearly at random, while the
    // small one has also learned from careless play.
    Broken,
    // The network of the finish, whose values are chances.
    Finish,
};

// How the expert values boards. A lost game is worth 0, and any live board more.
class ExpertJudge {
public:
    // Chooses the ground for a search of this board. A wary judge also looks for peril, past the early game.
    void prepare(const Weights& weights, const Board& board, bool isWary) {
        constexpr float orderlyFrom = 0.9F;
        if (finish::covers(board)) {
            finish_ = &weights.finish();
            ground_ = Ground::Finish;
            isWary_ = false;
            return;
        }
        small_ = &weights.small();
        ground_ = Ground::Early;
        isWary_ = isWary && stageOf(board) != Stage::Early;
        if (stageOf(board) != Stage::Early) {
            large_ = &weights.large();
            lost_ = large_->lost();
            const Moves moves = legalMoves(pack(board));
            // Order that the next tile will most likely end does not count: the real choice is among the other moves.
            const auto isOrderly = [this](Bitboard slid) {
                return byLarge(slid) - tollOf(slid) >= orderlyFrom && riskOfEnding(slid) < 0.5F;
            };
            ground_ = std::ranges::any_of(std::span(moves.boards).first(moves.count), isOrderly) ? Ground::Orderly
                                                                                                 : Ground::Broken;
        }
    }

    Ground ground() const { return ground_; }

    float score(Bitboard slid) { return scoreLess(slid, tollOf(slid)); }

    // About as high as a value gets.
    float ceiling() const { return ground_ == Ground::Early ? 1 : ground_ == Ground::Orderly ? 2 : 3; }

    // How much a difference in value near this one is worth. The small network's values crowd towards their ends.
    float scaleAt(float value) const { return ground_ == Ground::Early ? 4 * value * (1 - value) : 1; }

    // The networks also guide the search: a reply that they think clearly worse than the best is not followed.
    Reply reply(Bitboard spawned, int depth, bool isFour) {
        constexpr float marginPerMove = 0.035F;
        const Moves legal = legalMoves(spawned);
        // A 4 is rare, so it gets less of the work.
        Reply reply{.moves = {}, .depth = isFour ? depth - 1 : depth};
        if (legal.count == 0 || (reply.depth > 0 && legal.count == 1 && ground_ != Ground::Finish)) {
            reply.moves = legal;
            return reply;
        }
        std::array<float, 4> scores{};
        for (int move = 0; move < legal.count; ++move) {
            scores[move] = scoreLess(legal.boards[move], 0);
        }
        if (isWary_) {
            takeTolls(legal, scores, marginPerMove * static_cast<float>(std::max(reply.depth, 0)));
        }
        const float best = std::ranges::max(scores);
        reply.scored = legal.count;
        // Nothing is to be gained beyond a goal that is made.
        if (reply.depth <= 0 || (ground_ == Ground::Finish && best == 1)) {
            reply.floor = best;
            return reply;
        }
        const float worthFollowing = best - (marginPerMove * scaleAt(best) * static_cast<float>(reply.depth));
        for (int move = 0; move < legal.count; ++move) {
            reply.moves.boards[reply.moves.count] = legal.boards[move];
            reply.moves.count += scores[move] >= worthFollowing ? 1 : 0;
        }
        return reply;
    }

private:
    float scoreLess(Bitboard slid, float toll) {
        constexpr float weightOfSmall = 1.5F;
        constexpr float nearlyLost = 0.1F;
        if (ground_ == Ground::Early) {
            return small_->outlook(slid);
        }
        if (ground_ == Ground::Finish) {
            return chances_.get(slid, [this](Bitboard board) { return finish_->chanceAfter(board); });
        }
        const float large = byLarge(slid) - toll;
        if (ground_ == Ground::Broken) {
            return std::max(large, 0.0F) + (weightOfSmall * small_->outlook(slid));
        }
        return large > nearlyLost ? large : nearlyLost * small_->outlook(slid);
    }

    // Peril costs several times its odds, since the moves that survive it often wreck the board.
    float tollOf(Bitboard slid) {
        constexpr float perPeril = 6;
        return isWary_ && emptyCount(slid) <= mostCellsInPeril ? perPeril * perils_.get(slid, perilOf) : 0;
    }

    // Peril takes long to find, so a move that trails by more than the margin anyway is spared it.
    void takeTolls(const Moves& moves, std::array<float, 4>& scores, float margin) {
        const auto first = std::ranges::max_element(scores) - scores.begin();
        float best = 0;
        for (int step = 0; step < moves.count; ++step) {
            const auto move = first + step - (first + step < moves.count ? 0 : moves.count);
            if (const float toll = scores[move] >= best - margin ? tollOf(moves.boards[move]) : 0; toll > 0) {
                scores[move] = scoreLess(moves.boards[move], toll);
            }
            best = std::max(best, scores[move]);
        }
    }

    // Above a loss, which leaves an untidy board too.
    float byLarge(Bitboard slid) {
        constexpr float untidinessOfLoss = 0.35F;
        return cache_.get(
            slid, [this](Bitboard board) { return large_->score(board) + tidiness(board) + untidinessOfLoss - lost_; });
    }

    Ground ground_ = Ground::Early;
    const coach::Network* small_ = nullptr;
    const Network* large_ = nullptr;
    const finish::Network* finish_ = nullptr;
    float lost_ = 0;
    bool isWary_ = false;
    // Small enough to stay in the processor's cache: a larger one hits more often, and is slower.
    ScoreCache cache_{14};
    ScoreCache perils_{15};
    ScoreCache chances_{14};
};

} // namespace twenty48::engine

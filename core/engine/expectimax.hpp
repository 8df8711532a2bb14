#pragma once

// Expectimax over the true spawn odds, for any way of scoring a board.
//
// It values a board that has just been slid: weigh every spawn, take the best move after each, and so on for `depth`
// more moves. The stack is explicit, so a search can stop after any number of nodes and go on later.
//
// A Judge gives:
//   float score(Bitboard slid)                              what a board is worth after the last slide
//   bool isLeaf(Bitboard slid)                              whether that is its worth at any depth
//   Reply reply(Bitboard spawned, int depth, bool isFour)   which moves to follow after a spawn, and how far

#include "engine/transposition.hpp"

namespace twenty48::engine {

struct Reply {
    Moves moves;
    // Moves still to make after these.
    int depth = 0;
    // What the board is worth if none of `moves` does better.
    float floor = 0;
    // Boards that were scored to choose the moves.
    int scored = 0;
    // The share of its worth above -1 that the board loses, for the move that it takes.
    float delay = 0;
};

template <typename Judge> class Expectimax {
public:
    Expectimax(Judge judge, int tableBits) : judge_(std::forward<Judge>(judge)), table_(tableBits) {}

    // Abandons any search in progress.
    void start(Bitboard slid, int depth) {
        stack_.clear();
        if (const auto known = lookUp(slid, depth)) {
            value_ = *known;
        } else {
            push(slid, depth);
        }
    }

    // Works until value() is ready, which gives true, or until nodes() reaches the limit.
    bool run(std::uint64_t nodeLimit) {
        while (!stack_.empty() && nodes_ < nodeLimit) {
            Node& node = stack_.back();
            if (node.reply.moves.count > 0) {
                followMove(node);
                continue;
            }
            const float worth = node.reply.floor - (node.reply.delay * (1 + node.reply.floor));
            node.sum += worth * (node.isFour ? spawnShares.four : spawnShares.two);
            node.cellsLeft &= node.cellsLeft - Bitboard{node.isFour};
            node.isFour = !node.isFour;
            if (node.cellsLeft != 0) {
                spawn(node);
            } else {
                pop();
            }
        }
        return stack_.empty();
    }

    float value() const { return value_; }
    // Boards scored or looked up, ever.
    std::uint64_t nodes() const { return nodes_; }
    void forget() { table_.clear(); }
    Judge& judge() { return judge_; }
    const Judge& judge() const { return judge_; }

private:
    struct Node {
        Bitboard board;
        int depth;
        // The spawn in hand is in the lowest of these cells.
        Bitboard cellsLeft;
        bool isFour;
        float sum;
        // The floor rises to the best move so far.
        Reply reply;
    };

    std::optional<float> lookUp(Bitboard slid, int depth) {
        ++nodes_;
        return depth == 0 ? judge_.score(slid) : table_.find(slid, depth);
    }

    void push(Bitboard slid, int depth) {
        spawn(stack_.emplace_back(Node{slid, depth, emptyCells(slid), false, 0, {}}));
    }

    void spawn(Node& node) {
        const Bitboard two = node.cellsLeft & (0 - node.cellsLeft);
        node.reply = judge_.reply(node.board | (two << int{node.isFour}), node.depth - 1, node.isFour);
        nodes_ += node.reply.scored;
    }

    void followMove(Node& node) {
        const Bitboard slid = node.reply.moves.boards[--node.reply.moves.count];
        if (const auto known = lookUp(slid, node.reply.depth)) {
            node.reply.floor = std::max(node.reply.floor, *known);
        } else {
            push(slid, node.reply.depth);
        }
    }

    void pop() {
        const Node& node = stack_.back();
        value_ = node.sum / static_cast<float>(emptyCount(node.board));
        table_.store(node.board, node.depth, value_);
        stack_.pop_back();
        if (!stack_.empty()) {
            float& best = stack_.back().reply.floor;
            best = std::max(best, value_);
        }
    }

    Judge judge_;
    TranspositionTable table_;
    std::vector<Node> stack_;
    std::uint64_t nodes_ = 0;
    float value_ = 0;
};

} // namespace twenty48::engine

#pragma once

#include "engine/deepening.hpp"

namespace twenty48::engine {

template <typename Judge> class FixedDepthPlayer final : public Player {
public:
    FixedDepthPlayer(Judge judge, int depth, int tableBits) : search_(std::move(judge), depth, tableBits) {}

    void begin(const Board& board) override { search_.begin(rootMoves(board, pack(board))); }
    bool think() override { return search_.think(); }
    const Advice& advice() const override { return search_.advice(); }

private:
    Deepening<Judge> search_;
};

} // namespace twenty48::engine

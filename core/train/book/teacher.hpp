#pragma once

// Solutions of the two last puzzles, from which a network learns better play than it finds by itself.

#include "engine/network/network.hpp"
#include "rules/rng.hpp"
#include "train/book/fixed_walls.hpp"
#include "train/book/study.hpp"

namespace twenty48::train {

class Teacher final : public engine::SolvedBoards {
public:
    // Until this is called it knows nothing. The network, which may go on learning, has to outlive the teacher.
    void begin(const engine::Network& network, Rng& rng);
    // Widens both studies along the network's play, and solves them again.
    void refine(const engine::Network& network, Rng& rng);

    std::optional<float> riskOf(Bitboard slid) const override;

private:
    Study before32768_{engine::Book::before32768};
    Study before65536_{engine::Book::before65536};
    bool hasStudied_ = false;
    std::vector<Bitboard> modelPlay_;
    std::optional<FixedWalls> exact_;
};

} // namespace twenty48::train

#pragma once

#include "engine/bitboard.hpp"
#include "train/network/regimen.hpp"

#include <vector>

namespace twenty48::train {

Bitboard withCellsSwapped(Bitboard board, int one, int other);

// Where stretches of training play begin. The game is cut into stages by the sum of its tiles, and each stage keeps the
// last boards that play brought to it. Crowded stages are drawn most, since games are lost there.
class StartBoards {
public:
    static constexpr int stageSum = 128;

    struct Start {
        int stage;
        Bitboard board;
        // Made up, where play would hardly have come to it.
        bool isOdd;
        // How often its stage is drawn.
        int tickets;
    };

    explicit StartBoards(const NetworkRegimen& regimen);

    Start draw(Rng& rng) const;
    void add(Bitboard board);
    bool isDrilled(unsigned stage) const;

private:
    struct Stage {
        std::array<Bitboard, 128> boards{};
        std::size_t added = 0;
    };

    int ticketsOf(unsigned stage) const;
    void keep(Bitboard board);

    bool drillsFormations_;
    std::vector<Stage> stages_;
    // Each stage, as often as it should be drawn.
    std::vector<int> tickets_;
};

} // namespace twenty48::train

#pragma once

#include "train/self_play.hpp"

#include <vector>

namespace twenty48::train {

// Where the network's training episodes start. The game is cut into stages by the sum of its tiles, and each stage
// keeps the last boards that play brought to it. Crowded stages are drawn most, since games are lost there.
class StartBoards {
public:
    static constexpr int stageSum = 128;
    // A little past 65536, to take in its merges.
    static constexpr int stageCount = 514;

    struct Start {
        int stage;
        Bitboard board;
    };

    // The late focus favours the last climb. It also keeps bringing boards with a full top row, which the network
    // learns to avoid but people play.
    enum class Focus : std::uint8_t { Even, Late };

    explicit StartBoards(Focus focus);

    Start draw(Rng& rng) const;
    void add(int stage, Bitboard board);

private:
    struct Stage {
        std::array<Bitboard, 512> boards{};
        std::size_t added = 0;
    };

    Focus focus_;
    std::vector<Stage> stages_;
    // Each stage, as often as it should be drawn.
    std::vector<int> tickets_;
};

} // namespace twenty48::train

#pragma once

// The expert's search: expectimax over the boards that good play is likely to come to, and on which much is at stake.
//
// A pass follows play forwards. Each board shares its visits out among the new tiles by their odds, and among the moves
// by how close they are to the best. Every tile raises the sum, so all ways to a board are added up before it is
// followed. Then the risks are solved backwards. The next pass is guided by them, and follows rarer boards.

#include "engine/expert/judge.hpp"
#include "engine/expert/tuning.hpp"

namespace twenty48::engine {

class LikelyLines {
public:
    // The judge has to outlive the search.
    LikelyLines(ExpertJudge& judge, const Tuning& tuning);

    // These three are as Player's. The judge has to be prepared for the board.
    void begin(const RootMoves& moves);
    bool think();
    const Advice& advice() const { return advice_; }

    // Of a board after a slide, if the search came to it.
    std::optional<float> riskOf(Bitboard slid) const;

private:
    using Index = std::uint32_t;
    // The node of each direction.
    using Choice = std::array<Index, 4>;
    // Stands for a move that is blocked, and ends a list.
    static constexpr Index none = 0;

    // A board after a slide.
    struct Node {
        Bitboard slid = 0;
        float risk = 1;
        float visits = 0;
        // Once it is opened, a choice for a 2 and a 4 in each empty cell stands here in choices_.
        Index firstChoice = none;
        Index nextOfSum = none;
        Index slot = 0;
        std::uint16_t depth = 0;
        bool isLeaf = true;
    };

    // Where the board's node is in slots_, or would go.
    Index slotOf(Bitboard slid) const;
    Index nodeOf(Bitboard slid, std::size_t layer, int depth);
    void open(Index index, std::size_t layer);
    std::span<const Choice> choicesOf(const Node& node) const;
    float leastRisk(const Choice& choice) const;
    // By direction: 1 for the best move, and a half for one that is `spread` worse.
    std::array<float, 4> closeness(const Choice& choice, float spread) const;

    void beginPass();
    void follow(Index index);
    void solve();

    ExpertJudge& judge_;
    Tuning usual_;
    // For the board in hand.
    Tuning tuning_;
    std::vector<Node> nodes_;
    std::vector<Choice> choices_;
    // The nodes by their boards' hashes.
    std::vector<Index> slots_;
    // By how far the sum has risen, in twos: the first of a list of nodes.
    std::vector<Index> layers_;
    Choice root_{};

    int passesLeft_ = 0;
    float leastStake_ = 0;
    std::size_t layer_ = 0;
    Index next_ = none;
    // In this pass, by their sums.
    std::vector<Index> followed_;
    int depth_ = 0;
    Advice advice_;
};

} // namespace twenty48::engine

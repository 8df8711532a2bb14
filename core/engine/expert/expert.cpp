#include "engine/expert/expert.hpp"

#include "engine/expert/endgame.hpp"
#include "engine/expert/score_cache.hpp"
#include "engine/expert/tidiness.hpp"
#include "engine/search_player.hpp"
#include "engine/weights/weights.hpp"

namespace twenty48::engine {
namespace {

// The network also guides the search: a reply that it thinks clearly worse than the best is not followed.
struct Judge {
    static constexpr float lowest = std::numeric_limits<float>::lowest();
    static constexpr float marginPerMove = 0.035F;

    const Network* network = &shippedNetwork();
    // Small enough to stay in the processor's cache: a larger one hits more often, and is slower.
    ScoreCache cache{14};

    float score(Bitboard slid) {
        return cache.get(slid, [this](Bitboard board) { return network->score(board) + tidiness(board); });
    }

    Reply reply(Bitboard spawned, int depth, bool isFour) {
        const Moves legal = legalMoves(spawned);
        if (legal.count == 0) {
            return {.moves = {}, .floor = network->lost(spawned) + tidiness(spawned)};
        }
        // A 4 is rare, so it gets less of the work.
        Reply reply{.moves = {}, .depth = isFour ? depth - 1 : depth, .floor = lowest};
        if (reply.depth > 0 && legal.count == 1) {
            reply.moves = legal;
            return reply;
        }
        std::array<float, 4> scores{};
        float best = lowest;
        for (int move = 0; move < legal.count; ++move) {
            scores[move] = score(legal.boards[move]);
            best = std::max(best, scores[move]);
        }
        reply.scored = legal.count;
        if (reply.depth <= 0) {
            reply.floor = best;
            return reply;
        }
        const float worthFollowing = best - (marginPerMove * static_cast<float>(reply.depth));
        for (int move = 0; move < legal.count; ++move) {
            reply.moves.boards[reply.moves.count] = legal.boards[move];
            reply.moves.count += scores[move] >= worthFollowing ? 1 : 0;
        }
        return reply;
    }
};

struct Level {
    // Another depth is begun while fewer nodes than this are spent, on a board with up to four tiles of 16 or more.
    std::uint64_t calmNodes;
    SearchLimits limits;
    int tableBits;
};

constexpr std::array<Level, 3> levels{{
    {.calmNodes = 50, .limits = {.nodes = 60'000, .margin = 0.08}, .tableBits = 15},
    {.calmNodes = 800, .limits = {.nodes = 400'000, .margin = 0.15}, .tableBits = 18},
    {.calmNodes = 10'000, .limits = {.nodes = 4'000'000, .margin = 0.2}, .tableBits = 21},
}};

// The endgame knows its formation better than the search does, and the search knows the ways out of it.
std::array<double, 4> handicapsFor(const Board& board) {
    static constexpr std::array byVerdict{0.0, 0.3, 0.05};
    const Verdicts verdicts = judgeEndgame(pack(board), shippedEndgames());
    std::array<double, 4> handicaps{};
    if (verdicts != noEndgame) {
        std::ranges::transform(verdicts, handicaps.begin(),
                               [](Verdict verdict) { return byVerdict[static_cast<std::size_t>(verdict)]; });
    }
    return handicaps;
}

class Expert final : public Player {
public:
    explicit Expert(const Level& level) : level_(level), search_({}, {this}, level.tableBits, level.limits) {}

    void begin(const Board& board) override {
        // Each further large tile about doubles the risk.
        const auto large = std::ranges::count_if(board.cells, [](Exponent tile) { return tile >= 4; });
        budget_ = level_.calmNodes << std::clamp<int>(static_cast<int>(large) - 4, 0, 6);
        search_.beginWith(board, handicapsFor(board));
    }

    bool think() override { return search_.think(); }
    const Advice& advice() const override { return search_.advice(); }
    void reset() override { search_.reset(); }

private:
    struct Deepen {
        const Expert* expert;

        bool operator()(const Advice& advice) const {
            const double close = *advice.values[indexOf(*advice.best)] - expert->level_.limits.margin;
            const auto rivals = std::ranges::count_if(advice.values, [close](auto value) { return value >= close; });
            return advice.depth < 2 || (rivals > 1 && advice.nodes < expert->budget_);
        }
    };

    Level level_;
    SearchPlayer<Judge, Deepen> search_;
    std::uint64_t budget_ = 0;
};

} // namespace

std::unique_ptr<Player> makeExpert(Effort effort, int depth) {
    if (depth == 0) {
        return std::make_unique<Expert>(levels[static_cast<std::size_t>(effort)]);
    }
    const auto deepen = [depth](const Advice& advice) { return advice.depth < depth; };
    return std::make_unique<SearchPlayer<Judge, decltype(deepen)>>(Judge{}, deepen, 18);
}

} // namespace twenty48::engine

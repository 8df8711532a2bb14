#include "engine/expert/search.hpp"

namespace twenty48::engine {
namespace {

struct Limits {
    // The budget on a board with up to four tiles of 16 or more.
    std::uint64_t calmNodes;
    std::uint64_t nodeLimit;
    double margin;
    int depthInDanger;
    bool isWary;
    int tableBits;
};

constexpr std::array<Limits, 3> limitsByEffort{{
    {.calmNodes = 160, .nodeLimit = 60'000, .margin = 0.08, .depthInDanger = 4, .isWary = false, .tableBits = 13},
    {.calmNodes = 1000, .nodeLimit = 400'000, .margin = 0.15, .depthInDanger = 5, .isWary = true, .tableBits = 16},
    {.calmNodes = 10'000, .nodeLimit = 4'000'000, .margin = 0.2, .depthInDanger = 6, .isWary = true, .tableBits = 20},
}};

const Limits& limitsOf(Effort effort) {
    return limitsByEffort[static_cast<std::size_t>(effort)];
}

constexpr int fixedDepthTableBits = 18;

// With six walls of 512 or more, peril is everywhere, and shunning it only puts it off.
bool isLastPuzzle(const Board& board) {
    return std::ranges::count_if(board.cells, [](Exponent tile) { return tile > smallestTarget; }) >= mostWalls;
}

// The endgame knows the usual boards of its formation far better than the search does. The search knows the rare and
// crowded ones better, where the endgame is unsure, and the ways out. So each has a say, and the search looks further.
// With seven large tiles the networks are mostly guessing, and have less of a say.
void heedEndgame(Plan& plan, const Puzzle& puzzle, const Reluctances& reluctances) {
    const bool isLargest = formations[puzzle.formation].target == largestTarget;
    const double perReluctance = isLargest ? 0.1 : 0.03;
    const double mostHandicap = isLargest ? 0.5 : 0.3;
    static constexpr double forLeaving = 0.05;
    if (reluctances == Reluctances{}) {
        return;
    }
    std::ranges::transform(reluctances, plan.handicaps.begin(), [&](std::optional<float> reluctance) {
        return reluctance ? std::min(mostHandicap, perReluctance * *reluctance) : forLeaving;
    });
    plan.leastDepth = 3;
    plan.margin += 0.1;
}

} // namespace

ExpertSearch::ExpertSearch(const Weights& weights, Effort effort, int depth)
    : weights_(weights), effort_(effort), depth_(depth),
      search_({}, depth > 0 ? fixedDepthTableBits : limitsOf(effort).tableBits) {}

void ExpertSearch::begin(const Board& board) {
    board_ = board;
    search_.judge().prepare(weights_, board, depth_ == 0 && limitsOf(effort_).isWary && !isLastPuzzle(board));
    search_.begin(board, depth_ > 0 ? Plan{.leastDepth = depth_} : planFor(board));
}

const Advice& ExpertSearch::advise(const Board& board) {
    begin(board);
    while (!think()) {
    }
    return advice();
}

double ExpertSearch::judgedValue(Direction direction) const {
    return *advice().values[indexOf(direction)] + search_.plan().handicaps[indexOf(direction)];
}

Plan ExpertSearch::planFor(const Board& board) {
    const Limits& limits = limitsOf(effort_);
    if (search_.judge().ground() == Ground::Finish) {
        return {.leastDepth = 2, .budget = limits.calmNodes, .nodeLimit = limits.nodeLimit, .margin = limits.margin};
    }
    // Each further large tile about doubles the risk.
    const auto large = std::ranges::count_if(board.cells, [](Exponent tile) { return tile >= 4; });
    Plan plan{.leastDepth = 2,
              .budget = limits.calmNodes << std::clamp<int>(static_cast<int>(large) - 4, 0, 6),
              .nodeLimit = limits.nodeLimit,
              .budgetForRisk = limits.nodeLimit / 2};
    const auto puzzle = findPuzzle(pack(board));
    if (const Stage stage = stageOf(board); puzzle && stage != Stage::Early) {
        heedEndgame(plan, *puzzle, judgeEndgame(*puzzle, weights_.endgames(stage)));
    }
    // Where the networks know least, an early lead means little.
    if (search_.judge().ground() == Ground::Broken) {
        plan.leastDepth = std::max(plan.leastDepth, limits.depthInDanger);
    }
    float best = 0;
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        if (!slid.moved) {
            continue;
        }
        best = std::max(best, search_.judge().score(pack(slid.board)));
        // A move that may end the game gets a closer look, and loses a tie even where every line dies.
        if (const auto risk = static_cast<float>(twenty48::riskOfEnding(slid.board)); risk > 0) {
            plan.leastDepth = std::max(plan.leastDepth, limits.depthInDanger);
            plan.handicaps[indexOf(direction)] += 1e-4 * risk;
            plan.risks[indexOf(direction)] = risk;
        }
    }
    plan.margin += limits.margin * search_.judge().scaleAt(best);
    return plan;
}

} // namespace twenty48::engine

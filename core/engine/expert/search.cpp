#include "engine/expert/search.hpp"

#include <cmath>

namespace twenty48::engine {
namespace {

// Each depth takes several times the nodes of the one before, but one that takes this many times the budget is dropped.
constexpr std::uint64_t mostOverrun = 16;
// Past this risk the best move stands out, and more nodes gain little.
constexpr double gravestRisk = 0.1;

int tableBitsFor(const Tuning& tuning, int depth) {
    constexpr int least = 12;
    constexpr int most = 18;
    return std::clamp(depth > 0 ? 8 + (2 * depth) : 32 - std::countl_zero(static_cast<std::uint32_t>(tuning.nodes)),
                      least, most);
}

} // namespace

ExpertSearch::ExpertSearch(const Tuning& tuning, int depth)
    : tuning_(tuning), depth_(depth), search_(ExpertJudge(tuning), tableBitsFor(tuning, depth)) {}

void ExpertSearch::begin(const Network& network, const Book* book, const Board& board) {
    search_.judge().prepare(network, book, board);
    if (depth_ > 0) {
        search_.begin(board, {.leastDepth = depth_});
        return;
    }
    const Bitboard packed = pack(board);
    // There a worse move often has a way back that the network does not see.
    const bool isNearGoal = Goal(packed).isWithin(lastMerges);
    const Moves moves = legalMoves(packed);
    double risk = gravestRisk;
    for (const Bitboard slid : std::span(moves.boards).first(moves.count)) {
        risk = std::min<double>(risk, -search_.judge().score(slid));
    }
    const auto budget = static_cast<std::uint64_t>(tuning_.nodes * std::sqrt(risk));
    const auto leastNodes = static_cast<std::uint64_t>(isNearGoal ? tuning_.leastNodes : 0);
    search_.begin(board, {.leastDepth = static_cast<int>(tuning_.depth),
                          .leastNodes = leastNodes,
                          .budget = budget,
                          .nodeLimit = mostOverrun * std::max(budget, leastNodes),
                          .margin = tuning_.margin});
}

} // namespace twenty48::engine

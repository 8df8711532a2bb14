#include "coach/faults/faults.hpp"

#include "coach/faults/finders.hpp"
#include "coach/threats.hpp"

namespace twenty48 {
namespace faults {
namespace {

// With more empty cells than this, the lack of room or of a pair is no danger yet.
constexpr int crowded = 4;
constexpr int cramped = 2;

Fault risksGame(const TracedMove& move, const TracedMove& best) {
    if (move.endsGame <= best.endsGame) {
        return std::nullopt;
    }
    return Reason{.kind = move.endsGame == 100 ? EndsGame : RisksGame, .number = move.endsGame};
}

Fault risksGameSoon(const TracedMove& move, const TracedMove& best) {
    const std::uint32_t risk = percentRisk(move.after, Threat::EndingSoon);
    const bool stands = risk >= 5 && risk >= 2 * percentRisk(best.after, Threat::EndingSoon);
    return stands ? Fault({.kind = RisksGameSoon, .number = risk}) : std::nullopt;
}

bool hasPairInLine(const Board& board) {
    return std::ranges::any_of(board.cells, [&](Exponent tile) { return tile != 0 && areInLine(board, tile); });
}

Fault leavesNoPair(const TracedMove& move, const TracedMove& best) {
    const int room = move.after.emptyCount();
    const bool stands =
        room <= crowded && room <= best.after.emptyCount() && !hasPairInLine(move.after) && hasPairInLine(best.after);
    return stands ? Fault({.kind = LeavesNoPair}) : std::nullopt;
}

Fault leavesLessRoom(const TracedMove& move, const TracedMove& best) {
    const int room = move.after.emptyCount();
    const bool stands = room <= cramped && room < best.after.emptyCount();
    return stands ? Fault({.kind = LeavesLessRoom, .number = static_cast<std::uint32_t>(room)}) : std::nullopt;
}

Fault leavesLessOrder(const TracedMove& move, const TracedMove& best) {
    return move.disorder > best.disorder ? Fault({.kind = LeavesLessOrder}) : std::nullopt;
}

// A finder that is given the smallest tile that it may speak of.
template <auto Find, Exponent Smallest> Fault from(const TracedMove& move, const TracedMove& best) {
    return Find(move, best, Smallest);
}

// By how well each goes with real cost, which tests/bench/reasons.cpp measures. A kind comes again, later, for smaller
// tiles.
constexpr std::array finders{
    risksGame,
    leavesCorner,
    risksGameSoon,
    largestLeavesEdge,
    risksCorner,
    from<breaksChain, 6>,
    from<missesChain, 6>,
    from<splitsPair, 4>,
    from<partsLargeTiles, 5>,
    from<missesPair, 4>,
    switchesCorner,
    missesCorner,
    from<leavesApart, 5>,
    leavesBuried,
    from<leavesWedgeOnEdge, 4>,
    buriesTile,
    leavesNoPair,
    shutsOutOfCorner,
    from<partsLargeTiles, 4>,
    from<splitsPair, 3>,
    from<breaksChain, 4>,
    from<missesChain, 4>,
    from<missesMerge, 4>,
    missesLock,
    from<missesPair, 3>,
    from<leavesApart, 4>,
    leavesLessRoom,
    from<leavesWedge, 4>,
    from<leavesEdge, 5>,
    from<leavesWedgeOnEdge, 3>,
    leavesLessOrder,
};

} // namespace
} // namespace faults

std::vector<Reason> faultsOf(const TracedMove& move, const TracedMove& best, std::size_t most) {
    std::vector<Reason> found;
    for (const auto find : faults::finders) {
        const faults::Fault fault = find(move, best);
        if (fault && std::ranges::count(found, *fault) == 0) {
            found.push_back(*fault);
        }
        if (found.size() == most) {
            return found;
        }
    }
    found.push_back({.kind = ReasonKind::PlaysOutWorse});
    return found;
}

} // namespace twenty48

#include "coach/faults/faults.hpp"

#include "coach/faults/finders.hpp"
#include "coach/threats.hpp"

namespace twenty48 {
namespace faults {
namespace {

// Counts of empty cells.
constexpr int filling = 6;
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

template <int MostRoom> Fault leavesNoPair(const TracedMove& move, const TracedMove& best) {
    const bool stands = move.after.emptyCount() <= MostRoom && !hasPairInLine(move.after) && hasPairInLine(best.after);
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

// With little room, the smallest tiles matter too.
template <auto Find, Exponent Smallest> Fault whenCrowded(const TracedMove& move, const TracedMove& best) {
    return move.after.emptyCount() <= crowded ? Find(move, best, Smallest) : std::nullopt;
}

// The costliest first: each by the mean cost of the moves that have it and none above it, which tests/bench/reasons.cpp
// prints by kind. So a kind may come again, for smaller tiles.
constexpr std::array finders{
    risksGame,
    risksGameSoon,
    leavesCorner,
    switchesCorner,
    from<leavesEdge, 7>,
    from<breaksChain, 6>,
    from<missesChain, 6>,
    leavesLessRoom,
    missesEdge,
    leavesNoPair<crowded>,
    from<partsLargeTiles, 5>,
    from<missesPair, 4>,
    from<leavesApart, 5>,
    from<splitsPair, 4>,
    from<leavesTwinsApart, 4>,
    shutsOutOfCorner,
    from<leavesWedgeOnEdge, 4>,
    from<leavesWedge, 4>,
    from<leavesEdge, 5>,
    missesCorner,
    from<missesMerge, 6>,
    from<missesQuickerWay, 6>,
    leavesBuried,
    from<partsLargeTiles, 4>,
    risksCorner,
    leavesGap,
    from<mergesTooSoon, 4>,
    buriesTile,
    from<splitsPair, 3>,
    from<missesPair, 3>,
    from<partsLargeTiles, 3>,
    from<leavesApart, 3>,
    from<leavesWedge, 3>,
    leavesNoPair<filling>,
    from<missesMerge, 4>,
    from<missesQuickerWay, 5>,
    from<leavesEdge, 4>,
    from<breaksChain, 5>,
    from<missesChain, 5>,
    missesLock,
    from<leavesGapBeside, 6>,
    mergesInHaste,
    from<missesQuickerWay, 4>,
    from<leavesTwinsApart, 3>,
    from<missesMerge, 3>,
    whenCrowded<missesPair, 2>,
    whenCrowded<splitsPair, 2>,
    whenCrowded<missesQuickerWay, 3>,
    whenCrowded<leavesApart, 2>,
    whenCrowded<leavesTwinsApart, 2>,
    whenCrowded<partsLargeTiles, 2>,
    whenCrowded<leavesWedge, 2>,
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

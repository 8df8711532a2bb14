#pragma once

// One function for each kind of fault. It finds the fault only where its sentence is true of `move` and not of `best`.
// Of several, it gives the one with the largest tiles, and none with tiles below `smallest`.

#include "coach/traced_move.hpp"

namespace twenty48::faults {

using enum ReasonKind;
using Fault = std::optional<Reason>;

// corner.cpp: where the largest tiles stand.
Fault leavesCorner(const TracedMove& move, const TracedMove& best);
Fault switchesCorner(const TracedMove& move, const TracedMove& best);
Fault missesCorner(const TracedMove& move, const TracedMove& best);
Fault risksCorner(const TracedMove& move, const TracedMove& best);
Fault shutsOutOfCorner(const TracedMove& move, const TracedMove& best);
Fault missesLock(const TracedMove& move, const TracedMove& best);
Fault leavesGap(const TracedMove& move, const TracedMove& best);
Fault leavesGapBeside(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault missesEdge(const TracedMove& move, const TracedMove& best);
Fault leavesEdge(const TracedMove& move, const TracedMove& best, Exponent smallest);

// merging.cpp: merges that are passed up, or not prepared.
Fault missesMerge(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault mergesInHaste(const TracedMove& move, const TracedMove& best);
Fault mergesTooSoon(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault splitsPair(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault missesPair(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault breaksChain(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault missesChain(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault missesQuickerWay(const TracedMove& move, const TracedMove& best, Exponent smallest);

// order.cpp: tiles beside the wrong neighbours.
Fault partsLargeTiles(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault leavesApart(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault leavesTwinsApart(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault buriesTile(const TracedMove& move, const TracedMove& best);
Fault leavesBuried(const TracedMove& move, const TracedMove& best);
Fault leavesWedgeOnEdge(const TracedMove& move, const TracedMove& best, Exponent smallest);
Fault leavesWedge(const TracedMove& move, const TracedMove& best, Exponent smallest);

} // namespace twenty48::faults

#include "coach/faults/finders.hpp"

namespace twenty48::faults {
namespace {

// Two tiles are only a pair.
constexpr int chainTiles = 3;

bool splits(const TracedMove& move, Exponent tile) {
    return sideBySide(move.before, tile, tile) != 0 && !areInLine(move.after, tile) && move.made(tile + 1) == 0;
}

// Whether the move makes such a tile or a larger one, or is on its way to. Then it is no fault to miss another.
bool headsFor(const TracedMove& move, Exponent top) {
    for (Exponent tile = top; tile <= move.after.largest() + 1; ++tile) {
        const bool isNew = tile == top || chainTowards(move.before, tile, 2) == 0;
        if (isNew && chainTowards(move.after, tile, 2) != 0) {
            return true;
        }
    }
    return move.merged >= top;
}

} // namespace

Fault missesMerge(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    if (best.merged < smallest || best.merged <= move.merged) {
        return std::nullopt;
    }
    return move.aboutBefore(best.originsOf(best.made(best.merged)), MissesMerge, best.merged);
}

Fault splitsPair(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.before.largest(); tile >= smallest; --tile) {
        if (splits(move, tile) && (sideBySide(best.after, tile, tile) != 0 || best.made(tile + 1) != 0)) {
            return move.aboutBefore(sideBySide(move.before, tile, tile), SplitsPair, tile);
        }
    }
    return std::nullopt;
}

Fault missesPair(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    const Exponent tile = best.newPair;
    if (tile < smallest || move.newPair >= tile || move.merged > tile || areInLine(move.after, tile)) {
        return std::nullopt;
    }
    return move.aboutBefore(best.originsOf(sideBySide(best.after, tile, tile)), MissesPair, tile);
}

Fault breaksChain(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent top = move.before.largest() + 1; top >= smallest; --top) {
        const CellSet chain = chainTowards(move.before, top, chainTiles);
        if (chain != 0 && chainTowards(best.after, top, 2) != 0 && !headsFor(move, top) &&
            !areInLine(move.after, top - 1)) {
            return move.aboutBefore(chain, BreaksChain, top);
        }
    }
    return std::nullopt;
}

Fault missesChain(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent top = best.after.largest() + 1; top >= smallest; --top) {
        const CellSet chain = chainTowards(best.after, top, chainTiles);
        if (chain != 0 && chainTowards(move.before, top, chainTiles) == 0 && !headsFor(move, top) &&
            !areInLine(move.after, top - 1)) {
            return move.aboutBefore(best.originsOf(chain), MissesChain, top);
        }
    }
    return std::nullopt;
}

} // namespace twenty48::faults

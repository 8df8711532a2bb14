#include "coach/faults/finders.hpp"

namespace twenty48::faults {
namespace {

// Two tiles are only a pair.
constexpr int chainTiles = 3;
// Further ahead than this, the new tiles change too much.
constexpr int slidesInSight = 3;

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

// The tiles from which exactly so many slides make `tile`, if new tiles are left out.
CellSet wayTo(const Board& board, Exponent tile, int slides) {
    for (const Direction direction : allDirections) {
        const Slide slid = slide(board, direction);
        if (!slid.moved) {
            continue;
        }
        const CellSet later =
            slides == 1 ? cellsOf(slid.board, tile) & slid.mergedCells : wayTo(slid.board, tile, slides - 1);
        if (later != 0) {
            return originsIn(board, slid, later);
        }
    }
    return 0;
}

// As cells after the move. With no slides, it is the move itself that makes the tile.
CellSet wayAfter(const TracedMove& move, Exponent tile, int slides) {
    return slides == 0 ? move.made(tile) : wayTo(move.after, tile, slides);
}

bool putsOff(const TracedMove& move, Exponent tile) {
    return move.made(tile) == 0 && areInLine(move.after, tile - 1);
}

} // namespace

Fault mergesInHaste(const TracedMove& move, const TracedMove& best) {
    for (Exponent tile = std::min(move.merged, move.before.largest()); tile > 1; --tile) {
        if (move.made(tile) != 0 && putsOff(best, tile)) {
            return move.aboutAfter(move.made(tile), MergesInHaste, tile);
        }
    }
    return std::nullopt;
}

Fault mergesTooSoon(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.merged; tile >= smallest; --tile) {
        const CellSet partners = cellsOf(move.after, tile) | cellsOf(move.after, tile + 1);
        const CellSet alone = move.made(tile) & ~neighboursOf(partners);
        if (alone != 0 && tile <= move.before.largest() && putsOff(best, tile)) {
            return move.aboutAfter(alone, MergesTooSoon, tile);
        }
    }
    return std::nullopt;
}

Fault missesQuickerWay(const TracedMove& move, const TracedMove& best, Exponent smallest) {
    for (Exponent tile = move.before.largest() + 1; tile >= smallest; --tile) {
        for (int slides = 0; slides <= slidesInSight; ++slides) {
            const CellSet bests = wayAfter(best, tile, slides);
            if (wayAfter(move, tile, slides) != 0) {
                // The largest tile for which the two differ decides.
                if (bests == 0) {
                    return std::nullopt;
                }
                break;
            }
            if (bests != 0) {
                return move.aboutBefore(best.originsOf(bests), MissesQuickerWay, tile);
            }
        }
    }
    return std::nullopt;
}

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

#include "plain_sentences.hpp"

#include <cmath>
#include <map>

namespace twenty48::plain {
namespace {

struct Case {
    const Sentence& said;
    const Move& move;
    const Move& best;
    const Grid& before = move.before;
    const Grid& after = move.after;
    int tile = said.tile;
    int count = said.count;
};

// Any one of these sets of cells before the move.
using Choices = std::vector<int>;

struct Meaning {
    bool (*isTrue)(const Case&);
    Choices (*tiles)(const Case&) = [](const Case&) { return Choices{0}; };
};

double deathRisk(const Move& move) {
    return riskAfterSlide(move.after, [](const Grid& grid) { return losesWithin(grid, 0); });
}

// To the nearest percent, except that only a certainty is 0% or 100%.
bool isRiskAsSaid(const Case& c) {
    const double percent = 100 * riskAfterSlide(c.after, dangerIn(c.said, c.move));
    return percent > 1e-9 && percent < 100 - 1e-9 ? std::abs(std::clamp(percent, 1.0, 99.0) - c.count) < 0.5 + 1e-9
                                                  : percent > 50 && c.count == 100;
}

bool isLargest(const Case& c) {
    return c.tile == largestOf(c.after);
}

int cornersKept(const Case& c) {
    return corners & holding(c.before, c.tile) & where([&](int cell) { return c.after.tiles[cell] >= c.tile; });
}

bool leavesItsCorner(const Case& c) {
    return isLargest(c) && isInCorner(c.before, c.tile) && cornersKept(c) == 0;
}

bool staysOnOneEdge(const Case& c) {
    const int tiles = holding(c.before, c.tile);
    return std::ranges::any_of(
        std::array{lineThrough(0, true), lineThrough(0, false), lineThrough(15, true), lineThrough(15, false)},
        [&](int edge) { return (tiles & edge) != 0 && (holding(c.after, c.tile) & edge) != 0; });
}

int pulledIn(const Case& c) {
    return destinations(c.move, holding(c.before, c.tile) & ~middle) & middle & holding(c.after, c.tile);
}

int buriedAfter(const Case& c, bool wasBuried) {
    const int earlier = destinations(c.move, buried(c.before));
    return buried(c.after) & holding(c.after, c.tile) & (wasBuried ? earlier : ~earlier);
}

bool hasNoChain(const Case& c) {
    return chains(c.after, c.tile, 2).empty() && made(c.move, c.tile) == 0;
}

bool isBestOrdered(const Case& c) {
    const auto isAsGood = [&](const Move& other) { return disorder(other.after) <= disorder(c.after); };
    return std::ranges::count_if(legalMoves(c.before), isAsGood) == 1;
}

Choices from(const Move& move, Choices cellsAfter) {
    std::ranges::transform(cellsAfter, cellsAfter.begin(), [&](int cells) { return origins(move, cells); });
    return cellsAfter;
}

Choices theTile(const Case& c) {
    return from(c.move, {holding(c.after, c.tile)});
}

Choices theCornerTile(const Case& c) {
    return from(c.move, {holding(c.after, c.tile) & corners});
}

Choices theMerging(const Case& c) {
    return from(c.move, {made(c.move, c.tile)});
}

template <bool IsRow> Choices theHomeLine(const Case& c) {
    Choices lines;
    for (int cell = 0; cell < 16; ++cell) {
        if (has(corners & holding(c.after, c.tile), cell)) {
            lines.push_back(lineThrough(cell, IsRow));
        }
    }
    return from(c.move, lines);
}

template <bool IsRow> bool locks(const Case& c) {
    return !isLocked(c.before, c.tile, IsRow) && isLocked(c.after, c.tile, IsRow);
}

template <bool IsRow> bool missesLock(const Case& c) {
    return isLargest(c) && !isLocked(c.after, c.tile, IsRow);
}

template <bool IsRow> bool leavesGap(const Case& c) {
    return isLargest(c) && where([&](int cell) {
                               return c.after.tiles[cell] == c.tile &&
                                      (lineThrough(cell, IsRow) & holding(c.after, 0)) != 0;
                           }) != 0;
}

int besideGap(const Case& c) {
    return holding(c.after, c.tile) &
           where([&](int cell) { return anyNeighbour(cell, [&](int next) { return c.after.tiles[next] == 0; }); });
}

// With neither a twin nor its double beside it.
int madeAlone(const Case& c) {
    return made(c.move, c.tile) & ~touching(c.after, c.tile, c.tile) & ~touching(c.after, c.tile, 2 * c.tile);
}

// Of each way to make the tile with this move and so many more slides, the tiles that it uses.
Choices waysTo(const Move& move, int tile, int slides) {
    Choices ways;
    if (slides == 0) {
        return made(move, tile) == 0 ? ways : from(move, {made(move, tile)});
    }
    for (const Move& next : legalMoves(move.after)) {
        std::ranges::copy(waysTo(next, tile, slides - 1), std::back_inserter(ways));
    }
    return from(move, ways);
}

// The fewest slides, where 4 stands for any more than 3, and the ways that take so many.
std::pair<int, Choices> quickest(const Move& move, int tile) {
    for (int slides = 0; slides < 4; ++slides) {
        if (const Choices ways = waysTo(move, tile, slides); !ways.empty()) {
            return {slides, ways};
        }
    }
    return {4, {}};
}

const std::map<std::string_view, Meaning>& meanings() {
    static const std::map<std::string_view, Meaning> all{
        {"reason.blocked", {[](const Case& c) { return !c.move.moves; }}},
        {"reason.onlyMove", {[](const Case& c) { return c.move.moves && legalMoves(c.before).size() == 1; }}},
        {"reason.endsGame", {[](const Case& c) { return deathRisk(c.move) > 1 - 1e-9; }}},
        {"reason.risksGame", {[](const Case& c) { return c.count < 100 && isRiskAsSaid(c); }}},
        {"reason.risksGameSoon", {isRiskAsSaid}},
        {"reason.risksCorner",
         {[](const Case& c) { return isLargest(c) && isInCorner(c.after, c.tile) && isRiskAsSaid(c); }, theCornerTile}},
        {"reason.shutsOutOfCorner",
         {[](const Case& c) {
              const auto isShutOut = [&](const Grid& grid) { return cannotHold(grid, c.tile, corners); };
              return isLargest(c) && riskAfterSlide(c.after, isShutOut) > 1 - 1e-9;
          },
          theTile}},
        {"reason.leavesCorner",
         {[](const Case& c) { return leavesItsCorner(c) && !isInCorner(c.after, c.tile); },
          [](const Case& c) { return Choices{holding(c.before, c.tile) & corners}; }}},
        {"reason.switchesCorner",
         {[](const Case& c) {
              return leavesItsCorner(c) && (destinations(c.move, holding(c.before, c.tile) & corners) & corners) != 0;
          },
          [](const Case& c) { return Choices{holding(c.before, c.tile) & corners}; }}},
        {"reason.missesCorner", {[](const Case& c) { return isLargest(c) && !isInCorner(c.after, c.tile); }, theTile}},
        {"reason.leavesEdge",
         {[](const Case& c) { return pulledIn(c) != 0; }, [](const Case& c) { return from(c.move, {pulledIn(c)}); }}},
        {"reason.missesRowLock", {missesLock<true>, theHomeLine<true>}},
        {"reason.missesColumnLock", {missesLock<false>, theHomeLine<false>}},
        {"reason.missesEdge",
         {[](const Case& c) { return isLargest(c) && (holding(c.after, c.tile) & ~middle) == 0; }, theTile}},
        {"reason.leavesGapInRow", {leavesGap<true>, theHomeLine<true>}},
        {"reason.leavesGapInColumn", {leavesGap<false>, theHomeLine<false>}},
        {"reason.leavesGapBeside",
         {[](const Case& c) { return besideGap(c) != 0; }, [](const Case& c) { return from(c.move, {besideGap(c)}); }}},
        {"reason.mergesTooSoon",
         {[](const Case& c) { return madeAlone(c) != 0; }, [](const Case& c) { return from(c.move, {madeAlone(c)}); }}},
        {"reason.mergesInHaste",
         {[](const Case& c) {
              return made(c.move, c.tile) != 0 && made(c.best, c.tile) == 0 && areLinedUp(c.best.after, c.tile / 2);
          },
          theMerging}},
        {"reason.missesQuickerWay",
         {[](const Case& c) { return quickest(c.move, c.tile).first > quickest(c.best, c.tile).first; },
          [](const Case& c) { return quickest(c.best, c.tile).second; }}},
        {"reason.leavesTwinsApart",
         {[](const Case& c) {
              return twinsDistance(c.best.after, c.tile) > 0 &&
                     twinsDistance(c.after, c.tile) > twinsDistance(c.best.after, c.tile);
          },
          theTile}},
        {"reason.missesMerge",
         {[](const Case& c) { return made(c.move, c.tile) == 0 && areLinedUp(c.before, c.tile / 2); },
          [](const Case& c) { return from(c.best, {made(c.best, c.tile)}); }}},
        {"reason.splitsPair",
         {[](const Case& c) {
              return touching(c.before, c.tile, c.tile) != 0 && !areLinedUp(c.after, c.tile) &&
                     made(c.move, 2 * c.tile) == 0;
          },
          [](const Case& c) { return Choices{touching(c.before, c.tile, c.tile)}; }}},
        {"reason.missesPair",
         {[](const Case& c) { return !areLinedUp(c.after, c.tile); },
          [](const Case& c) { return from(c.best, {touching(c.best.after, c.tile, c.tile)}); }}},
        {"reason.breaksChain",
         {[](const Case& c) { return !chains(c.before, c.tile, 3).empty() && hasNoChain(c); },
          [](const Case& c) { return chains(c.before, c.tile, 3); }}},
        {"reason.missesChain",
         {hasNoChain, [](const Case& c) { return from(c.best, chains(c.best.after, c.tile, 3)); }}},
        {"reason.partsLargeTiles",
         {[](const Case& c) {
              const int tiles = touching(c.before, c.tile, c.count);
              return tiles != 0 && touching(c.after, c.tile, c.count) == 0 &&
                     (destinations(c.move, tiles) & merged(c.move)) == 0;
          },
          [](const Case& c) { return Choices{touching(c.before, c.tile, c.count)}; }}},
        {"reason.leavesApart",
         {[](const Case& c) { return touching(c.after, c.tile, c.count) == 0; },
          [](const Case& c) { return from(c.best, {touching(c.best.after, c.tile, c.count)}); }}},
        {"reason.buriesTile",
         {[](const Case& c) { return buriedAfter(c, false) != 0; },
          [](const Case& c) { return from(c.move, {buriedAfter(c, false)}); }}},
        {"reason.leavesBuried",
         {[](const Case& c) { return buriedAfter(c, true) != 0; },
          [](const Case& c) { return from(c.move, {buriedAfter(c, true)}); }}},
        {"reason.leavesWedge",
         {[](const Case& c) {
              return c.count > 0 && c.count < std::min(c.tile, c.said.other) &&
                     !runsOf(c.after, c.tile, c.count, c.said.other).empty();
          },
          [](const Case& c) { return from(c.move, runsOf(c.after, c.tile, c.count, c.said.other)); }}},
        {"reason.leavesNoPair", {[](const Case& c) { return std::ranges::none_of(legalMoves(c.after), merged); }}},
        {"reason.leavesLessRoom",
         {[](const Case& c) { return roomIn(c.after) == c.count && c.count < roomIn(c.best.after); }}},
        {"reason.leavesLessOrder", {[](const Case& c) { return disorder(c.after) > disorder(c.best.after); }}},
        // The rating says this, and not the rules.
        {"reason.playsOutWorse", {[](const Case& c) { return &c.move != &c.best; }}},
        {"reason.makesMilestone",
         {[](const Case& c) { return made(c.move, c.tile) != 0 && c.tile == std::max(2048, 2 * largestOf(c.before)); },
          theMerging}},
        {"reason.avoidsRisk", {[](const Case& c) {
             return deathRisk(c.move) == 0 && std::ranges::any_of(legalMoves(c.before), deathRisk);
         }}},
        {"reason.takesCorner",
         {[](const Case& c) { return isLargest(c) && isInCorner(c.after, c.tile) && !isInCorner(c.before, c.tile); },
          theCornerTile}},
        {"reason.keepsCorner",
         {[](const Case& c) { return isLargest(c) && cornersKept(c) != 0; },
          [](const Case& c) { return from(c.move, {cornersKept(c)}); }}},
        {"reason.keepsEdge",
         {[](const Case& c) { return isLargest(c) && staysOnOneEdge(c); },
          [](const Case& c) { return from(c.move, {holding(c.after, c.tile) & ~middle}); }}},
        {"reason.merges", {[](const Case& c) { return made(c.move, c.tile) != 0; }, theMerging}},
        {"reason.mergesPairs",
         {[](const Case& c) { return c.count > 1 && countOf(merged(c.move)) == c.count; },
          [](const Case& c) { return from(c.move, {merged(c.move)}); }}},
        {"reason.linesUpPair",
         {[](const Case& c) {
              return touching(c.before, c.tile, c.tile) == 0 && touching(c.after, c.tile, c.tile) != 0;
          },
          [](const Case& c) { return from(c.move, {touching(c.after, c.tile, c.tile)}); }}},
        {"reason.joins",
         {[](const Case& c) {
              return touching(c.before, c.tile, c.count) == 0 && touching(c.after, c.tile, c.count) != 0;
          },
          [](const Case& c) { return from(c.move, {touching(c.after, c.tile, c.count)}); }}},
        {"reason.keepsMostOrder", {isBestOrdered}},
        {"reason.leavesRoom", {[](const Case& c) { return roomIn(c.after) == c.count; }}},
        {"drill.locksRow", {locks<true>, theHomeLine<true>}},
        {"drill.locksColumn", {locks<false>, theHomeLine<false>}},
    };
    return all;
}

} // namespace

Sentence::Sentence(const Message& message) : code(message.code) {
    for (const Argument& argument : message.arguments) {
        int& field = argument.name == "tile" ? tile : argument.name == "count" ? count : other;
        field = static_cast<int>(std::get<std::int64_t>(argument.value));
    }
}

bool isTrue(const Sentence& said, const Move& move, const Move& best) {
    const auto meaning = meanings().find(said.code);
    return meaning != meanings().end() && meaning->second.isTrue({said, move, best});
}

std::vector<int> tilesSpokenOf(const Sentence& said, const Move& move, const Move& best) {
    return meanings().at(said.code).tiles({said, move, best});
}

Danger dangerIn(const Sentence& said, const Move& move) {
    if (said.code == "reason.endsGame" || said.code == "reason.risksGame" || said.code == "reason.risksGameSoon") {
        // This move is the first of the three.
        return [moves = said.code == "reason.risksGameSoon" ? 2 : 0](const Grid& grid) {
            return losesWithin(grid, moves);
        };
    }
    if (said.code == "reason.risksCorner") {
        const int tile = largestOf(move.after);
        const int cells = corners & holding(move.after, tile);
        return [tile, cells](const Grid& grid) { return cannotHold(grid, tile, cells); };
    }
    return {};
}

} // namespace twenty48::plain

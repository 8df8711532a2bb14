#include "endgame/solution.hpp"

namespace twenty48::endgame {
namespace {

constexpr std::size_t mostAtOnce = 64;

// Only boards whose tiles are all pushed one way can follow a slide.
bool canFollowSlide(Bitboard empty) {
    const Bitboard full = empty ^ emptyCells(0);
    constexpr Bitboard notLastColumn = 0x0111011101110111;
    return empty != 0 && (((full >> 4) & empty & notLastColumn) == 0 || ((empty >> 4) & full & notLastColumn) == 0 ||
                          ((full >> 16) & empty) == 0 || ((empty >> 16) & full) == 0);
}

} // namespace

Solution::Solution(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), layer_((puzzle_.lastSum / 2) + 1), boards_(countBoards(puzzle_)) {
    for (const Layout& layout : puzzle_.layouts) {
        parts_.push_back({.numbering = Numbering(layout, puzzle_), .kept = std::vector<KeptLayer>(layer_)});
    }
}

bool Solution::advance() {
    if (layer_ <= puzzle_.firstSum / 2) {
        for (Part& part : parts_) {
            part.recent = {};
            part.slid = {};
        }
        return false;
    }
    --layer_;
    for (Part& part : parts_) {
        std::ranges::rotate(part.recent, part.recent.end() - 1);
        Layer& layer = part.recent.front();
        layer.firsts.resize(part.numbering.outerCount());
        layer.bests.assign(part.numbering.sizeOf(layer_), 0);
        part.slid.assign(layer.bests.size(), 0);
        part.numbering.forEachRun(layer_,
                                  [&](const Filling& outer, std::span<const Filling> inners, std::uint32_t first) {
                                      layer.firsts[outerIndex(outer.code)] = first;
                                      averageSpawns(part, outer, inners, first);
                                  });
        if (puzzle_.keepsEverySum || layer_ == puzzle_.firstSum / 2) {
            part.kept[layer_] = KeptLayer(part.slid);
        }
        numbered_ += static_cast<double>(part.slid.size());
    }
    for (Part& part : parts_) {
        part.numbering.forEachRun(layer_,
                                  [&](const Filling& outer, std::span<const Filling> inners, std::uint32_t first) {
                                      chooseMoves<false>(part, outer, inners, first);
                                      chooseMoves<true>(part, outer, inners, first);
                                  });
    }
    return true;
}

// Boards with the same empty cells stand together, and are added up one spawn at a time.
void Solution::averageSpawns(Part& part, const Filling& outer, std::span<const Filling> inners, std::uint32_t first) {
    const Layout& layout = part.numbering.layout();
    const Bitboard fixed = layout.tiles | outer.tiles;
    // Halves go up and down by turns, or the rounding would add up.
    const double half = layer_ % 2 == 0 ? 0.499 : 0.501;
    for (std::size_t start = 0, count = 0; start < inners.size(); start += count) {
        const Bitboard empty = emptyCells(fixed | inners[start].tiles);
        count = std::min<std::size_t>(inners[start].alike, mostAtOnce);
        if (!canFollowSlide(empty)) {
            continue;
        }
        const std::span<const Filling> group = inners.subspan(start, count);
        std::array<std::uint32_t, mostAtOnce> tenths;
        std::fill_n(tenths.begin(), count, 0);
        for (Bitboard cells = empty; cells != 0; cells &= cells - 1) {
            addSpawns(part, outer, group, std::countr_zero(cells) / 4, tenths.data());
        }
        const double share = 0.1 / std::popcount(empty);
        Chance* const chances = &part.slid[first + start];
        for (std::size_t index = 0; index < count; ++index) {
            chances[index] = static_cast<Chance>((tenths[index] * share) + half);
        }
        positions_ += count;
        const bool mayLeaveOut = puzzle_.mostTwins < cellCount || layout.keptEmpty != 0;
        for (std::size_t index = 0; mayLeaveOut && index < count; ++index) {
            if (const Bitboard board = fixed | group[index].tiles; (board & layout.keptEmpty) != 0) {
                chances[index] = worthOfEnding(board);
            } else if (twinsOf(outer, group[index]) > puzzle_.mostTwins) {
                chances[index] = 0;
            }
        }
    }
}

[[gnu::always_inline]] inline void Solution::addSpawns(const Part& part, const Filling& outer,
                                                       std::span<const Filling> group, int cell,
                                                       std::uint32_t* tenths) {
    for (const Exponent tile : {1, 2}) {
        // A 2 leads one layer up, and a 4 two.
        const Layer& layer = part.recent[tile];
        if (layer.bests.empty()) {
            continue;
        }
        const Code added = tile * part.numbering.strideOf(cell);
        const std::uint32_t odds = tile == 1 ? spawnTenths.two : spawnTenths.four;
        const Chance* const run = layer.bests.data() + layer.firsts[outerIndex(outer.code + added)];
        for (std::size_t index = 0; index < group.size(); ++index) {
            tenths[index] += odds * run[part.numbering.rankOf(group[index].code + added)];
        }
    }
}

template <bool isUpright>
void Solution::chooseMoves(Part& part, const Filling& outer, std::span<const Filling> inners, std::uint32_t first) {
    constexpr int firstLine = isUpright ? boardSide : 0;
    const Numbering& numbering = part.numbering;
    const auto slidesOf = [&](int line) {
        return numbering.slidesOf(firstLine + line) + outer.lines[firstLine + line];
    };
    const std::array slides{slidesOf(0), slidesOf(1), slidesOf(2), slidesOf(3)};
    const std::uint32_t* const firsts = part.recent.front().firsts.data();
    const std::uint32_t* const ranks = numbering.innerRanks();
    const Chance* const chances = part.slid.data();
    // Comparing them afterwards, many at a time, spares a branch that the processor cannot foresee.
    worths_.resize(std::max(worths_.size(), 2 * inners.size()));
    Chance* const towardsStart = worths_.data();
    Chance* const towardsEnd = towardsStart + inners.size();
    std::uint32_t own = first;
    for (const Filling& inner : inners) {
        const std::uint16_t* const lines = &inner.lines[firstLine];
        const BothWays codes = slides[0][lines[0]] + slides[1][lines[1]] + slides[2][lines[2]] + slides[3][lines[3]];
        const auto worthOf = [&](Code code, Direction direction) -> Chance {
            if (code < makesGoal) [[likely]] {
                // A blocked move leads to the board itself, and must count for nothing.
                const std::uint32_t number = firsts[outerIndex(code)] + ranks[innerIndex(code)];
                return chances[number] & (0 - static_cast<unsigned>(number != own));
            }
            if (code >= breaksWalls || code < leavesLayout) {
                return code < leavesLayout ? certain : 0;
            }
            return worthElsewhere(numbering.layout().tiles | outer.tiles | inner.tiles, direction);
        };
        towardsStart[own - first] = worthOf(codes[0], isUpright ? Direction::Up : Direction::Left);
        towardsEnd[own - first] = worthOf(codes[1], isUpright ? Direction::Down : Direction::Right);
        ++own;
    }
    Chance* const bests = part.recent.front().bests.data() + first;
    for (std::size_t rank = 0; rank < inners.size(); ++rank) {
        bests[rank] = std::max(bests[rank], std::max(towardsStart[rank], towardsEnd[rank]));
    }
}

[[gnu::noinline]] Chance Solution::worthElsewhere(Bitboard board, Direction direction) const {
    const Bitboard slid = wallSlides().slideAll(board)[indexOf(direction)];
    for (const Part& part : parts_) {
        if (const auto code = part.numbering.layout().holds(slid) ? part.numbering.codeOf(slid) : std::nullopt) {
            return part.slid[part.recent.front().firsts[outerIndex(*code)] + part.numbering.rankOf(*code)];
        }
    }
    return worthOfEnding(slid);
}

Chance Solution::worthOfEnding(Bitboard slid) const {
    if (!hasWallsOfAny(puzzle_.layouts, slid)) {
        return puzzle_.worthOfBreaking;
    }
    if (puzzle_.worthOfEnding) {
        return puzzle_.worthOfEnding(slid);
    }
    return countOf(slid, puzzle_.largestFree + 1) > 0 ? certain : 0;
}

std::optional<Chance> Solution::after(Bitboard slid) const {
    for (const Part& part : parts_) {
        if (const auto code = part.numbering.codeOf(slid)) {
            const int layer = part.numbering.layerOf(*code);
            const bool isSolved = layer >= layer_ && layer < std::ssize(part.kept) &&
                                  (puzzle_.keepsEverySum || layer == layer_) &&
                                  part.numbering.twinsIn(*code) <= puzzle_.mostTwins;
            return isSolved ? std::optional(part.kept[layer][part.numbering.numberOf(*code)]) : std::nullopt;
        }
    }
    return worthOfEnding(slid);
}

Chance Solution::bestUpTo(int sum) const {
    Chance best = 0;
    for (const Part& part : parts_) {
        for (int layer = 0; layer <= sum / 2 && layer < std::ssize(part.kept); ++layer) {
            best = std::max(best, part.kept[layer].best());
        }
    }
    return best;
}

} // namespace twenty48::endgame

#include "train/puzzle_table.hpp"

namespace twenty48::train {
namespace {

using engine::Bitboard;

constexpr std::size_t sumStride = 1024;
constexpr int mostTwins = 2;

// Only boards whose tiles are all pushed one way can follow a slide.
bool canFollowSlide(Bitboard board) {
    const Bitboard empty = engine::emptyCells(board);
    const Bitboard full = empty ^ engine::emptyCells(0);
    constexpr Bitboard notLastColumn = 0x0111011101110111;
    return empty != 0 && (((full >> 4) & empty & notLastColumn) == 0 || ((empty >> 4) & full & notLastColumn) == 0 ||
                          ((full >> 16) & empty) == 0 || ((empty >> 16) & full) == 0);
}

} // namespace

PuzzleTable::PuzzleTable(const engine::Formation& formation, const OnProgress& onProgress, int leastSum)
    : formation_(formation),
      next_(formation.next != nullptr ? std::make_unique<PuzzleTable>(*formation.next, onProgress) : nullptr),
      bestNext_(next_ != nullptr ? next_->bestAtStart() : certain),
      lastSum_(static_cast<int>(tileValue(formation.target) + std::min(48U, tileValue(formation.target))) / 2),
      firstSum_(leastSum / 2), sideRows_(1 << (4 * formation.layouts.front().sideCount)),
      starts_(startIndex(lastSum_ + 1, 0, 0)) {
    numberRows();
    for (int sum = lastSum_; sum >= firstSum_; --sum) {
        for (std::size_t layout = 0; layout < formation.layouts.size(); ++layout) {
            for (int sides = 0; sides < sideRows_; ++sides) {
                if (const int lowerSum = sum - rows_[sides].sum; lowerSum >= 0) {
                    starts_[startIndex(lowerSum, layout, sides)] = numbered_;
                    solveLowerHalves(formation.layouts[layout], sides, lowerSum);
                }
            }
        }
        onProgress(1 - (static_cast<double>(sum) / lastSum_));
    }
}

std::size_t PuzzleTable::startIndex(int lowerSum, std::size_t layout, engine::Row sides) const {
    return (((lowerSum * formation_.layouts.size()) + layout) * sideRows_) + sides;
}

void PuzzleTable::numberRows() {
    rows_.assign(engine::rowCount, {.sum = static_cast<std::uint16_t>(lastSum_ + 1)});
    rowsBySum_.resize(lastSum_ + 1);
    for (Bitboard row = 0; row < engine::rowCount; ++row) {
        const Board tiles = engine::unpack(row);
        const auto sum = static_cast<std::uint16_t>(tiles.tileSum() / 2);
        if (tiles.largest() > formation_.largestFree() || sum > lastSum_) {
            continue;
        }
        RowFacts& facts = rows_[row];
        facts = {.sum = sum, .rank = static_cast<std::uint16_t>(rowsBySum_[sum].size())};
        for (const Exponent tile : tiles.cells) {
            facts.largeSet |= tileValue(tile) / 16;
            facts.largeCount += tileValue(tile) >= 16 ? 1 : 0;
        }
        rowsBySum_[sum].push_back(static_cast<engine::Row>(row));
    }
    halfStarts_.resize((lastSum_ + 1) * sumStride);
    for (int lowerSum = 0; lowerSum <= lastSum_; ++lowerSum) {
        std::size_t halves = 0;
        for (int thirdSum = 0; thirdSum <= lowerSum; ++thirdSum) {
            halfStarts_[(lowerSum * sumStride) + thirdSum] = static_cast<std::uint32_t>(halves);
            halves += rowsBySum_[thirdSum].size() * rowsBySum_[lowerSum - thirdSum].size();
        }
    }
}

void PuzzleTable::solveLowerHalves(const engine::Layout& layout, engine::Row sides, int lowerSum) {
    Bitboard upper = layout.walls;
    for (int side = 0; side < layout.sideCount; ++side) {
        upper |= Bitboard{engine::cellAt(sides, side)} << (4 * layout.sideCells[side]);
    }
    for (int thirdSum = 0; thirdSum <= lowerSum && layout.holds(upper); ++thirdSum) {
        for (const Bitboard third : rowsBySum_[thirdSum]) {
            const unsigned largeSet = rows_[sides].largeSet | rows_[third].largeSet;
            const int largeCount = rows_[sides].largeCount + rows_[third].largeCount;
            std::uint64_t number = numbered_;
            for (const Bitboard fourth : rowsBySum_[lowerSum - thirdSum]) {
                const int twins =
                    largeCount + rows_[fourth].largeCount - std::popcount(largeSet | rows_[fourth].largeSet);
                const Bitboard board = upper | (third << 32) | (fourth << 48);
                if (twins <= mostTwins && canFollowSlide(board)) {
                    keep(number, solve(board));
                }
                ++number;
            }
            numbered_ = number;
        }
    }
}

void PuzzleTable::keep(std::uint64_t number, std::uint16_t chance) {
    if (chance == 0) {
        return;
    }
    while (blocks_.size() <= number / 64) {
        blocks_.push_back({.first = chances_.size()});
    }
    blocks_.back().kept |= std::uint64_t{1} << (number % 64);
    chances_.push_back(chance);
}

std::uint16_t PuzzleTable::solve(Bitboard slid) const {
    const int tenths = engine::sumOverSpawns(slid, spawnTenths, [this](Bitboard spawned) {
        return engine::bestOverMoves(spawned, [this](Bitboard next) { return lookUp(next); });
    });
    const int weight = 10 * engine::emptyCount(slid);
    return static_cast<std::uint16_t>((tenths + (weight / 2)) / weight);
}

// The boards with the smallest sums are the last.
std::uint16_t PuzzleTable::bestAtStart() const {
    return std::ranges::max(std::span(chances_).last(std::min<std::size_t>(chances_.size(), 1000)));
}

std::uint16_t PuzzleTable::shareOfNext(Bitboard slid) const {
    const std::uint32_t share = next_->lookUp(slid) * std::uint32_t{certain} / bestNext_;
    return static_cast<std::uint16_t>(std::min<std::uint32_t>(certain, share));
}

std::uint16_t PuzzleTable::lookUp(Bitboard slid) const {
    if (formation_.leadsOn(slid)) {
        return shareOfNext(slid);
    }
    const bool lacksWall = formation_.wallCount() < engine::mostWalls;
    const bool isMerged = next_ == nullptr && engine::countOf(slid, formation_.target + 1) > 0;
    for (std::size_t index = 0; index < formation_.layouts.size(); ++index) {
        const engine::Layout& layout = formation_.layouts[index];
        const Bitboard otherWalls = layout.mask ^ (Bitboard{0xf} << (4 * layout.lastCell));
        if (isMerged && ((slid ^ layout.walls) & otherWalls) == 0) {
            return certain;
        }
        if (layout.holds(slid)) {
            const bool isMisplaced = lacksWall && engine::countOf(slid, formation_.target) > 0;
            return isMisplaced ? misplaced : lookUpIn(index, slid);
        }
    }
    return lacksWall ? broken : 0;
}

std::uint16_t PuzzleTable::lookUpIn(std::size_t layout, Bitboard slid) const {
    const engine::Layout& own = formation_.layouts[layout];
    engine::Row sides = 0;
    for (int side = 0; side < own.sideCount; ++side) {
        sides |= engine::cellAt(slid, own.sideCells[side]) << (4 * side);
    }
    const RowFacts& third = rows_[engine::rowAt(slid, 2)];
    const RowFacts& fourth = rows_[engine::rowAt(slid, 3)];
    const int lowerSum = third.sum + fourth.sum;
    if (const int sum = lowerSum + rows_[sides].sum; sum > lastSum_ || sum < firstSum_) {
        return 0;
    }
    const std::uint64_t number = starts_[startIndex(lowerSum, layout, sides)] +
                                 halfStarts_[(lowerSum * sumStride) + third.sum] +
                                 (third.rank * rowsBySum_[fourth.sum].size()) + fourth.rank;
    if (number / 64 >= blocks_.size()) {
        return 0;
    }
    const Block& block = blocks_[number / 64];
    const std::uint64_t bit = std::uint64_t{1} << (number % 64);
    return (block.kept & bit) == 0 ? 0 : chances_[block.first + std::popcount(block.kept & (bit - 1))];
}

} // namespace twenty48::train
